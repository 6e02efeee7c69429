#include <stdarg.h>

struct Triple {
  long Values[3];
};

static int sumOf(const char *Kinds, va_list List) {
  int Sum = 0;
  for (; *Kinds; ++Kinds)
    if (*Kinds == 'i')
      Sum += va_arg(List, int);
    else if (*Kinds == 'd')
      Sum += (int)va_arg(List, double);
    else if (*Kinds == 'p')
      Sum += *va_arg(List, const int *);
    else
      Sum += (int)va_arg(List, struct Triple).Values[2];
  return Sum;
}

__attribute__((noinline)) static int twice(const char *Kinds, ...) {
  va_list List, Copy;
  va_start(List, Kinds);
  va_copy(Copy, List);
  int Sum = sumOf(Kinds, List) + sumOf(Kinds, Copy);
  va_end(Copy);
  va_end(List);
  return Sum;
}

void body(int *Out, const int *In) {
  int (*volatile Indirect)(const char *, ...) = twice;
  Out[0] = twice("");
  Out[1] = twice("idtp", In[4], 2.5F, (struct Triple){{1, 2, In[5]}}, In + 3);
  Out[2] = Indirect("ii", (char)In[2], In[5]);
}
