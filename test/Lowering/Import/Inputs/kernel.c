void body(int *Out, const int *In);

__attribute__((device_kernel)) void test(int *Out, const int *In) {
  body(Out, In);
}
