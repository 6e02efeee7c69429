// One function takes private, global and argument memory alike.
struct Span {
  int *Data;
  int Length;
  long Padding[4];
};

int Counts[3] = {4, 5, 6};

__attribute__((noinline)) static int drain(struct Span Rest) {
  int Sum = 0;
  while (Rest.Length)
    Sum += Rest.Data[--Rest.Length];
  return Sum;
}

__attribute__((noinline)) static struct Span spanOf(int *Data, int Length) {
  return (struct Span){Data, Length, {0}};
}

void body(int *Out, const int *In) {
  int Local[3] = {In[4], In[5], In[1]};
  struct Span Spans[] = {spanOf(Local, 3), spanOf(Counts, In[2]),
                         spanOf(Out, 2)};
  Counts[In[1]] += 10;
  for (int Index = 0; Index < In[3]; ++Index)
    Out[Index] = drain(Spans[Index]) + (100 * Spans[Index].Length);
  int *Either = In[0] ? Local : 0;
  Out[3] = Either == 0;
  Out[4] = __atomic_add_fetch(&Counts[2], 3, __ATOMIC_RELAXED);
  __builtin_memmove(Out + 6, Out, In[3] * sizeof(int));
}
