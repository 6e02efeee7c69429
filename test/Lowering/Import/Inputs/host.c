// Runs `body` as a kernel's work-item would, and prints as the runner does.
#include <stdio.h>

void body(int *Out, const int *In);

int main(void) {
  int Out[16] = {0};
  const int In[] = {0, 1, 2, 3, -7, 40};
  body(Out, In);
  printf("arg0:");
  for (int Index = 0; Index < 16; ++Index)
    printf(" %d", Out[Index]);
  printf("\n");
}
