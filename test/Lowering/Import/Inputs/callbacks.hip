struct Counter {
  int Step;
  DEVICE virtual int next(int From) const = 0;
  DEVICE int previous(int From) const { return From - Step; }
};
struct Adder : Counter {
  DEVICE int next(int From) const override { return From + Step; }
};
struct Multiplier : Counter {
  DEVICE int next(int From) const override { return From * Step; }
};

DEVICE static float half(int X) { return X / 2.0f; }
DEVICE static float square(int X) { return X * X; }
DEVICE float (*Table[])(int) = {half, nullptr, square};

extern "C" DEVICE void body(int *Out, const int *In) {
  Adder Add;
  Multiplier Multiply;
  Add.Step = Multiply.Step = In[3];
  const Counter *Counters[] = {&Add, &Multiply};
  Out[0] = Counters[In[0]]->next(In[5]);
  Out[1] = Counters[In[1]]->next(In[5]);
  Out[2] = Table[In[2]](In[4]);
  Out[3] = !Table[In[1]] + 2 * (Table[In[0]] == half);
  int (Counter::*Members[])(int) const = {&Counter::next, &Counter::previous};
  Out[4] = (Multiply.*Members[In[0]])(5);
  Out[5] = (Multiply.*Members[In[1]])(5);
}

#ifdef __HIP__
extern "C" __attribute__((global)) void test(int *Out, const int *In) { body(Out, In); }
#endif
