#include <stddef.h>

int memcmp(const void *, const void *, size_t);
void *memchr(const void *, int, size_t);
void *memcpy(void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
size_t strlen(const char *);
size_t strnlen(const char *, size_t);
int strcmp(const char *, const char *);
int strncmp(const char *, const char *, size_t);
char *strchr(const char *, int);
char *strcpy(char *, const char *);
char *stpcpy(char *, const char *);
float fmodf(float, float);
float frexpf(float, int *);
double modf(double, double *);
float remquof(float, float, int *);
double ldexp(double, int);
int ilogbf(float);

static int sign(int Order) { return (Order > 0) - (Order < 0); }

static int code(float Part) {
  return __builtin_isnan(Part)   ? 7
         : __builtin_isinf(Part) ? 50 * __builtin_isinf_sign(Part)
                                 : (int)Part;
}

static int both(float _Complex Z) {
  return (1000 * code(__real__ Z)) + code(__imag__ Z);
}

void body(int *Out, const int *In) {
  char Text[8];
  memset(Text, 0, sizeof Text);
  memcpy(Text, "ab\xff", In[3]);
  memmove(Text + 1, Text, In[3]);
  Out[0] = (int)((10 * strlen(Text)) + strnlen(Text, In[2]));
  Out[1] =
      (10 * sign(memcmp(Text, "aabc", 4))) + sign(memcmp(Text, "z", In[0]));
  Out[2] = (10 * sign(strcmp("aa", Text))) + sign(strncmp(Text, "aaz", In[2]));
  Out[3] = (int)(strchr(Text, 0) - (char *)memchr(Text, 'b', 8));
  Out[4] = !strchr(Text, 'z') + !memchr(Text, 'b', In[2]);
  Out[5] = (int)fmodf((float)In[5], (float)In[4]);
  int Exponent, Quotient;
  double Whole;
  Out[14] = (int)(8 * frexpf((float)In[5], &Exponent)) +
            (int)(100 * modf(ldexp(In[5], -4), &Whole)) +
            (int)(1000 * remquof((float)In[5], (float)In[4], &Quotient));
  Out[15] = ilogbf((float)In[5]) + (10 * Exponent) + (100 * (int)Whole) +
            (1000 * (Quotient % 8));
  char Twice[16];
  Out[13] = (int)strlen(strcpy(stpcpy(Twice, Text), Text + 1) - 2);

  float Zero = (float)In[0], One = (float)In[1];
  float Infinity = One / Zero, Large = One * 0x1p100F;
  float _Complex Plain = __builtin_complex(One * 3, One * 4);
  float _Complex Endless = __builtin_complex(Infinity, Infinity * Zero);
  Out[6] = both(Plain * Plain);
  Out[7] = both(Endless * Plain);
  Out[8] = both(Plain / __builtin_complex(Zero, One * 2));
  Out[9] = both(Plain / __builtin_complex(Zero, Zero));
  Out[10] = both(Endless / Plain);
  Out[11] = both(Plain / Endless);
  Out[12] = both(__builtin_complex(Large * 6, Large * 2) /
                 __builtin_complex(Large, Large));
}
