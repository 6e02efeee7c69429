"""Runs random kernels with traps among barriers, and compares them with a simulation."""

import argparse
import random
import subprocess
import sys
from pathlib import Path

GROUPS, SIZE = 3, 4


class Trap(Exception):
    pass


def statements(rng, depth, is_uniform=True):
    kinds = ["mix", "store", "check", "if_lane"]
    if is_uniform:
        kinds += ["barrier", "barrier", "reduce", "subgroup", "loop", "loop", "if_group", "call"]
    made = []
    for _ in range(rng.randint(2, 4) if depth else 1):
        kind = rng.choice(kinds)
        is_nested = kind in ("if_lane", "if_group", "loop", "call")
        if is_nested and not depth:
            kind, is_nested = "check", False
        body = statements(rng, depth - 1, is_uniform and kind != "if_lane") if is_nested else []
        made.append((kind, rng.randint(2, 3), body))
    return made


def spell(code, functions):
    text = ""
    for kind, number, body in code:
        inner = spell(body, functions)
        if kind == "call":
            name = f"helper{len(functions)}"
            functions.append(
                f"__attribute__((noinline)) uint {name}"
                f"(volatile global uint *out, uint v, uint two) {{ {inner} return v; }}"
            )
            text += f"v = {name}(out, v, two);"
            continue
        text += {
            "mix": f"v = (v * 7 + {number}) % 1009;",
            "store": "*out = v;",
            "check": f"if (v % 19 == {number}) __builtin_trap();",
            "barrier": "barrier(CLK_GLOBAL_MEM_FENCE); *out = ++v;",
            "reduce": "v += work_group_reduce_max(v) % 5;",
            "subgroup": "v += sub_group_reduce_max(two); *out = v;",
            "loop": f"for (uint i = 0; i < two; ++i) {{ {inner} }}",
            "if_lane": f"if (v % {number}) {{ {inner} }}",
            "if_group": f"if (get_group_id(0) % {number}) {{ {inner} }}",
        }[kind]
    return text


def work_item(code, v, group, out, at):
    """Yields at each group instruction, and is sent the group's largest value."""
    for kind, number, body in code:
        if kind == "mix":
            v = (v * 7 + number) % 1009
        elif kind == "check" and v % 19 == number:
            raise Trap
        elif kind in ("barrier", "reduce", "subgroup"):
            largest = yield v
            v += {"barrier": 1, "reduce": largest % 5, "subgroup": 2}[kind]
        if kind in ("store", "barrier", "subgroup"):
            out[at] = v
        repeats = {"loop": 2, "if_lane": bool(v % number), "if_group": bool(group % number)}
        for _ in range(repeats.get(kind, 1)):
            v = yield from work_item(body, v, group, out, at)
    return v


def simulate(code, data):
    out = list(data)
    for group in range(GROUPS):
        places = range(group * SIZE, (group + 1) * SIZE)
        items = [work_item(code, data[at], group, out, at) for at in places]
        largest = None
        while True:
            waiting = []
            for item in items:
                try:
                    waiting.append(item.send(largest))
                except (Trap, StopIteration):
                    continue
            if len(waiting) < SIZE:
                break
            largest = max(waiting)
    return out


def check(seed, level, folder, execute):
    rng = random.Random(seed)
    code = [*statements(rng, 2), ("check", 2, []), ("barrier", 2, []), *statements(rng, 1)]
    functions = []
    body = spell(code, functions)
    source, bitcode, module = (folder / f"random.{end}" for end in ("cl", "bc", "spv"))
    source.write_text(
        "#pragma OPENCL EXTENSION cl_khr_subgroups : enable\n"
        + "\n".join(functions)
        + "\nkernel void run(global uint *data, uint two) {"
        # PoCL 7.1 repeats a plain load behind a barrier, and clang drops a store before a trap.
        + " volatile global uint *out = data + get_global_id(0);"
        + f" uint v = *out; {body} }}\n"
    )
    clang = ["clang", "--target=spir64", "-cl-std=CL2.0", f"-O{level}", "-c", "-emit-llvm"]
    subprocess.run([*clang, source, "-o", bitcode], check=True)
    subprocess.run(["llvm-spirv", bitcode, "-o", module], check=True)
    subprocess.run(["spirv-val", module], check=True)
    data = [rng.randrange(1000) for _ in range(GROUPS * SIZE)]
    arguments = ["run", "u32[]=" + ",".join(map(str, data)), "u32=2"]
    sizes = ["--global", str(GROUPS * SIZE), "--local", str(SIZE)]
    ran = subprocess.run(
        [*execute, module, *arguments, *sizes], capture_output=True, text=True, check=False
    )
    expected = "arg0: " + " ".join(map(str, simulate(code, data)))
    if ran.stdout.strip() != expected:
        print(f"seed {seed}: expected {expected}\n{ran.stdout}{ran.stderr}")
    return ran.stdout.strip() == expected


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=4)
    parser.add_argument("--level", default="2", help="of optimization")
    parser.add_argument("folder", type=Path)
    parser.add_argument("execute", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    seeds = range(options.first, options.first + options.count)
    agreeing = sum(check(seed, options.level, options.folder, options.execute) for seed in seeds)
    print(f"{agreeing} of {len(seeds)} agree")
    sys.exit(agreeing != len(seeds))


if __name__ == "__main__":
    main()
