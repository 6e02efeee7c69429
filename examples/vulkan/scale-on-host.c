// Runs the kernel that scale.comp is read as, one work-item after another.

#include <stddef.h>
#include <stdio.h>

static size_t CurrentItem;

// The kernel calls this builtin by its mangled name.
size_t getGlobalId(unsigned Axis) __asm__("_Z13get_global_idj");
size_t getGlobalId(unsigned Axis) { return Axis == 0 ? CurrentItem : 0; }

void scale(float *Numbers, size_t Bytes, const float *PushConstants);

int main(void) {
  float Numbers[] = {1, 2, 3}, Factor = 10;
  for (CurrentItem = 0; CurrentItem < 4; ++CurrentItem)
    scale(Numbers, sizeof Numbers, &Factor);
  printf("%g %g %g\n", Numbers[0], Numbers[1], Numbers[2]);
}
