// Reads lines of "WIDTH OPERATION MODE A B C", and prints the bits that this
// processor gives in that rounding mode.
#include <fenv.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define IS(Text, Name) (strcmp(Text, Name) == 0)
#define COMPUTE(Float, Suffix)                                                 \
  {                                                                            \
    union {                                                                    \
      uint64_t Bits;                                                           \
      Float Value;                                                             \
    } X = {A}, Y = {B}, Z = {C}, R = {0};                                      \
    R.Value = IS(Op, "fadd")   ? X.Value + Y.Value                             \
              : IS(Op, "fsub") ? X.Value - Y.Value                             \
              : IS(Op, "fmul") ? X.Value * Y.Value                             \
              : IS(Op, "fdiv") ? X.Value / Y.Value                             \
              : IS(Op, "sqrt") ? sqrt##Suffix(X.Value)                         \
                               : fma##Suffix(X.Value, Y.Value, Z.Value);       \
    printf("%" PRIx64 "\n", R.Bits);                                           \
  }

int main(void) {
  int Width;
  char Op[16], Mode[16];
  uint64_t A, B, C;
  while (scanf("%d %15s %15s %" SCNx64 " %" SCNx64 " %" SCNx64, &Width, Op,
               Mode, &A, &B, &C) == 6) {
    fesetround(IS(Mode, "upward")       ? FE_UPWARD
               : IS(Mode, "downward")   ? FE_DOWNWARD
               : IS(Mode, "towardzero") ? FE_TOWARDZERO
                                        : FE_TONEAREST);
    if (Width == 32)
      COMPUTE(float, f)
    else
      COMPUTE(double, )
  }
}
