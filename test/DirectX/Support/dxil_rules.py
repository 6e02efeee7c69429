"""Holds a DXIL container to those rules of Microsoft's validator that concern its instructions, and prints them.

The rules' names are those of "Validation Rules" in DXIL.rst.
"""

import re
import struct
import subprocess
import sys
from pathlib import Path

ALLOWED = {
    *"add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem icmp fcmp select phi".split(),
    *"trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext bitcast".split(),
    *"alloca getelementptr load store cmpxchg extractvalue call br switch ret".split(),
}
# LLVM 3.7 has no such record.
NEW_ATOMICRMW = "codeid=59"


def call(*command, given=None):
    done = subprocess.run(command, input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return (done.stdout + done.stderr).decode(errors="replace")


def bitcode_of(container):
    assert container[:4] == b"DXBC" and struct.unpack_from("<I", container, 24) == (len(container),)
    for start in struct.unpack_from(f"<{struct.unpack_from('<I', container, 28)[0]}I", container, 32):
        if container[start : start + 4] == b"DXIL":
            offset, size = struct.unpack_from("<2I", container, start + 24)
            return container[start + 16 + offset :][:size]
    raise AssertionError("the container has no DXIL part")


def has_undefined_operand(line):
    """An access has operands that must be undefined: an offset in an element, and the lanes that it leaves out."""
    access = re.search(r"@dx\.op\.\w*[bB]uffer(Load|Store)\.\w+\((.*)\)", line)
    if not access:
        return re.search(r"\b(undef|poison)\b", line)
    operands = access[2].split(", ")
    lanes = bin(int(operands[8].split()[1])).count("1") if access[1] == "Store" else 0
    return any(re.search("undef|poison", operand) for operand in [operands[2], *operands[4 : 4 + lanes]])


def rules_broken_by(line, opcode, arrays):
    is_call = opcode == "call"
    index = re.search(r"getelementptr .*?\[(\d+) x i32\], ptr [^,]+, i32 0, i32 (-?\d+)", line)
    pointer = re.search(r"(?:load i32,|store .*?,|cmpxchg(?: volatile)?) ptr (?:addrspace\(3\) )?([@%][^,]+),", line)
    return {
        "INSTR.ALLOWED": opcode not in ALLOWED or re.search(r"\b(load|store) atomic ", line),
        "TYPES.NOVECTOR": re.search(r"<\d+ x ", line),
        "TYPES.I8": not is_call and re.search(r" i8\b", line),
        "TYPES.INTWIDTH": re.search(r" i(?!(1|8|16|32|64)\b)\d+\b", line),
        "INSTR.NOREADINGUNINITIALIZED": has_undefined_operand(line),
        "INSTR.EXTRACTVALUE": opcode == "extractvalue" and not re.search(r"%dx\.types\.|\{ i32, i1 \}", line),
        "INSTR.NOUDIVBYZERO": re.search(r" [us](div|rem) .*, 0$", line),
        "INSTR.NOINDEFINITELOG": re.search(r"unary\.f32\(i32 (15|16|23), float 0x[7F]FF0{13}\)", line),
        "INSTR.INBOUNDSACCESS": index and not 0 <= int(index[2]) < int(index[1]),
        "INSTR.ATOMICOPNONGROUPSHARED": opcode == "cmpxchg" and "addrspace(3)" not in line,
        "BITCODE.VALID (an array's address as that of a word)": pointer and pointer[1] in arrays,
        "DECL.DXILFNEXTERN": is_call and "@dx.op." not in line,
    }


def disassemble(container):
    """Returns the program as LLVM's text, having checked it."""
    bitcode = bitcode_of(container)
    text = call("llvm-dis", given=bitcode)
    # The names of values could look like anything.
    bare = call("opt", "-S", "-passes=verify", "-discard-value-names", given=bitcode)
    arrays = set(re.findall(r"(%\S+) = alloca \[", bare))
    for line, opcode in re.findall(r"^  ((?:%\S+ = )?(?:tail )?([a-z]\w*) .*|unreachable)$", bare, re.MULTILINE):
        broken = [rule for rule, is_broken in rules_broken_by(line, opcode, arrays).items() if is_broken]
        assert not broken, (broken, line)
    flow = call("opt", "-disable-output", "-discard-value-names", "-passes=print<cycles>,print<loops>", given=bitcode)
    assert not re.search(r"entries\([^ )]+ ", flow), "FLOW.REDUCIBLE"
    assert all("<exiting>" in loop for loop in re.findall(r"^Loop at depth 1 .*", flow, re.MULTILINE)), "FLOW.DEADLOOP"
    assert NEW_ATOMICRMW not in call("llvm-bcanalyzer", "-dump", "-non-symbolic", given=bitcode), "BITCODE.VALID"
    return text


if __name__ == "__main__":
    print(disassemble(Path(sys.argv[1]).read_bytes()))
