// Ordinary C++, with the checks of its library. None of them fails.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <complex>
#include <numeric>
#include <optional>
#include <string_view>
#include <tuple>
#include <variant>

static std::optional<int> half(int Number) {
  return Number % 2 ? std::nullopt : std::optional(Number / 2);
}

struct Shape {
  virtual ~Shape() = default;
  virtual int corners() const = 0;
};

struct Square : Shape {
  int corners() const override { return 4; }
};

extern "C" void body(int *Out, const int *In) {
  std::array<int, 6> Numbers;
  std::copy_n(In, Numbers.size(), Numbers.begin());
  std::partial_sort(Numbers.begin(), Numbers.end(), Numbers.end());
  Out[0] = Numbers.at(In[1]) + Numbers[In[2]];
  Out[1] = half(In[5]).value() + half(In[3]).value_or(9);

  std::variant<int, float> Either = In[2];
  Out[2] = std::get<int>(Either);
  if (In[1])
    Either = 2.5F;
  Out[3] = std::visit([](auto Held) { return int(Held * 2); }, Either);

  std::string_view Text = "one two three";
  Out[4] = Text.substr(In[3]).find("three") + (Text.at(In[2]) == 'e');

  std::bitset<70> Bits;
  Bits.set(In[5]).flip(In[3]);
  Out[5] = Bits.count() + Bits.test(In[5]);

  std::complex<float> Z(In[2], In[3]);
  Out[6] = (Z * Z / std::complex<float>(0, 1)).real() + std::norm(Z);

  auto [Low, High] = std::minmax_element(In, In + 6);
  Out[7] = std::tuple(*Low, *High) < std::tuple(In[4], 41);
  assert(In[0] == 0);
  Out[8] =
      std::accumulate(Numbers.begin(), Numbers.end(), 0) + std::gcd(In[5], 12);
  Out[9] = std::abs(std::complex<float>(In[3], 4)) + 0.5 +
           10 * std::arg(std::complex<double>(In[0], In[1]));
  Square Tile;
  Shape *volatile Any = &Tile;
  Out[10] = Any->corners();
}
