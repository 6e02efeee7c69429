; A ring is closed once: a second call sees the change that the first one made.
; RUN: %agree %s
%node = type { i32, ptr addrspace(1) }
@ring = internal addrspace(1) global %node { i32 1, ptr addrspace(1) @other }
@other = internal addrspace(1) global %node { i32 2, ptr addrspace(1) @ring }
@self = internal addrspace(1) constant %node { i32 3, ptr addrspace(1) @self }

define internal ptr addrspace(1) @next(ptr addrspace(1) %from) {
  %link = getelementptr %node, ptr addrspace(1) %from, i32 0, i32 1
  %to = load ptr addrspace(1), ptr addrspace(1) %link
  ret ptr addrspace(1) %to
}

define i32 @walk() {
  %second = call ptr addrspace(1) @next(ptr addrspace(1) @ring)
  %third = call ptr addrspace(1) @next(ptr addrspace(1) %second)
  %fourth = call ptr addrspace(1) @next(ptr addrspace(1) %third)
  store ptr addrspace(1) @self, ptr addrspace(1) getelementptr (%node, ptr addrspace(1) @other, i32 0, i32 1)
  %r = load i32, ptr addrspace(1) %fourth
  ret i32 %r
}
