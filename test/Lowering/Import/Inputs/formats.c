// Prints the same on a device as on the host. The kernel's arguments keep
// widths, precisions and strings from being constants.
int printf(const char *, ...);
int puts(const char *);
int putchar(int);

static void lengths(long long Big) {
  printf("%lld %llx %zu %jd %td %ld\n", Big, Big, sizeof(int),
         (__INTMAX_TYPE__)Big, (__PTRDIFF_TYPE__)-3, (long)Big % 1000);
  printf("%hhd %hhu %hd %hx\n", (int)Big + 200, 300, 70000, -1);
  printf("%.2Lf %.1lf 100%% %s\n", (long double)1.25, 2.5, "done");
  printf("[%*d] [%*d] [%.*f] [%.*f]\n", 4, 1, -4, 2, 1, 0.75, -1, 0.75);
}

static void integers(int Width, int Precision, int Value) {
  printf("[%*d] [%+0*d] [%-*.*d] [%#*x] [%#*.*o] [%*lld] [%*hhu] [%*c]\n",
         Width, Value, Width, Value, Width, Precision, Value, Width, Value,
         Width, Precision, Value, Width, Value * 100000LL, Width, Value, Width,
         'c');
}

static void floats(int Width, int Precision, double Value) {
  printf("[%*.*f] [%+0*.2f] [%*e] [%*g] [%9.*e]\n", Width, Precision, Value,
         Width, Value, Width, Value, Width, Value, Precision, Value);
}

static void strings(int Width, int Precision) {
  char Word[] = "abcdef";
  Word[1] += Precision & 1;
  printf("[%s] [%*s] [%.*s] [%s]\n", Word, Width, "literal", Precision, Word,
         Width > 0 ? "right" : "left");
  puts(Word);
  putchar('0' + (putchar('a' + 256) == 'a'));
  printf("\n");
  printf("plain\n");
}

void print(int Zero) {
  static const int Widths[] = {0, 14, -14, 70}, Precisions[] = {0, 3, -1, 9},
                   Integers[] = {0, -42, 123456, 511};
  static const double Floats[] = {0, -9.75, 99.9996, 0.000125, 1e6, 1200.25};
  lengths(Zero - 5000000000LL);
  for (int I = Zero; I < 4; ++I) {
    for (int J = 0; J < 4; ++J)
      integers(Widths[I], Precisions[J], Integers[(I + J) % 4]);
    for (int J = 0; J < 6; ++J)
      floats(Widths[I], Precisions[(I + J) % 4], Floats[J]);
    strings(Widths[I], Precisions[I]);
  }
}

#ifdef __SPIRV__
__attribute__((device_kernel)) void test(int *Zero) { print(*Zero); }
#else
int main(void) { print(0); }
#endif
