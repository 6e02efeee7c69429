; The rule OneEntryToLoop, also for a loop in another, and for phis in any order.
; RUN: %agree %s --rows 40 --device %execute
; RUN: llvm-spirv -s -S %s -o - | opt -disable-output -passes='print<cycles>' 2>&1 | FileCheck %s --implicit-check-not='entries('
; CHECK: depth=1: entries(loop.entry{{[0-9]*}})
; CHECK: depth=2: entries(loop.entry{{[0-9]*}})

define i32 @nested(i32 %seed) {
entry:
  %low = and i32 %seed, 3
  switch i32 %low, label %left [i32 0, label %right  i32 1, label %right]
left:
  %l = phi i32 [%seed, %entry], [%r.next, %right]
  %l.count = phi i32 [0, %entry], [%r.counted, %right]
  %odd = trunc i32 %l to i1
  br i1 %odd, label %up, label %down
up:
  %u = phi i32 [%l, %left], [%d.next, %down]
  %u.count = phi i32 [%l.count, %left], [%d.count, %down]
  %u.next = mul i32 %u, 7
  %u.counted = add i32 %u.count, 1
  %stay = icmp ult i32 %u.counted, 4
  br i1 %stay, label %down, label %right
down:
  %d.count = phi i32 [%l.count, %left], [%u.counted, %up]
  %d = phi i32 [%l, %left], [%u.next, %up]
  %d.next = xor i32 %d, 1365
  br label %up
right:
  %r = phi i32 [5, %entry], [5, %entry], [%u.next, %up]
  %r.count = phi i32 [1, %entry], [1, %entry], [%u.counted, %up]
  %r.next = add i32 %r, %seed
  %r.counted = add i32 %r.count, 1
  %again = icmp ult i32 %r.counted, 9
  br i1 %again, label %left, label %exit
exit:
  ret i32 %r.next
}

; The second entry leads back to the first only through the header of an inner loop.
; CHECK: depth=1: entries(loop.entry{{[0-9]*}})
define i32 @through_inner_loop(i32 %seed) {
entry:
  %odd = trunc i32 %seed to i1
  br i1 %odd, label %outer, label %side
outer:
  %o = phi i32 [0, %entry], [%i, %latch]
  br label %inner
inner:
  %i = phi i32 [%o, %outer], [%next, %side]
  %again = icmp ult i32 %i, 5
  br i1 %again, label %side, label %latch
side:
  %s = phi i32 [1, %entry], [%i, %inner]
  %next = add i32 %s, 2
  br label %inner
latch:
  %never = icmp eq i32 %i, 9
  br i1 %never, label %outer, label %exit
exit:
  ret i32 %i
}
