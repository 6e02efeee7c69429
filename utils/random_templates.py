"""Random programs in C++ for OpenCL, whose result changes if anything is copied, or constructed out of order."""

from __future__ import annotations

from random import Random

HEADER = """
#define KEEP __attribute__((noinline))
global uint Order = 1, Runs = 0;

struct Ordered {
  KEEP Ordered(uint Key) : Seen(Order) { Order = Order * 31 + Key; }
  uint Seen;
};
// Nothing orders these, so only their number counts.
struct Counted {
  KEEP Counted(uint Key) : Value(Key) { Runs += Key; }
  uint Value;
};

template <typename T, int Key> KEEP T accumulate(T Value) {
  static global T Total = Key;
  return Total = Total * 3 + Value;
}
template <int Key> struct Registry {
  static global Counted Entry;
  KEEP static uint bump(uint Value) { return Entry.Value += Value; }
};
template <int Key> global Counted Registry<Key>::Entry(Key);
"""


def generate(random: Random) -> str:
    lines = [HEADER]
    terms = [f"accumulate<{type_name}, {key}>(X)" for type_name in ("uint", "ushort", "ulong") for key in (1, 2)]
    terms += [f"Registry<{key}>::bump(X)" for key in (3, 50, 700)]
    for at, priority in enumerate(random.sample(range(101, 999), 4)):
        lines.append(f"global Ordered Object{at} __attribute__((init_priority({priority}))) ({priority});")
        lines.append(f"KEEP inline uint ticket{at}() {{ static global uint Last = {at}; return ++Last; }}")
        terms += [f"Object{at}.Seen", f"ticket{at}()"]
    for at in range(8):
        steps = "".join(f" X = X * {random.randrange(3, 99, 2)} + {term};" for term in random.sample(terms, 3))
        lines.append(f"KEEP {random.choice(['', 'static', 'inline'])} uint step{at}(uint X) {{{steps} return X; }}")
        terms.append(f"step{at}(X)")
    steps = "".join(f" X = X * 5 + step{at}(X);" for at in range(8))
    lines.append(f"kernel void test(global ulong *Out) {{ uint X = Order + Runs;{steps} *Out = X; }}")
    return "\n".join(lines)
