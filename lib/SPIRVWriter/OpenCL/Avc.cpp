//===- Avc.cpp - AVC motion estimation ------------------------------------===//

#include "Mapping/OpaqueTypes.h"
#include "Mapping/OpenCL/AvcNames.h"
#include "SPIRVWriter/OpenCL/BuiltinCall.h"

using namespace llvm;

namespace SPIRV {
namespace {

bool isOf(Op Type, const Value *V) {
  return opaqueOpcodeOf(V->getType()) == Type;
}

/// A builtin that takes images takes one sampler for all of them.
Value *lowerInstruction(CallRewriter &Call, StringRef Name) {
  auto Arguments = Call.Call.args();
  const Use *Sampler = find_if(
      Arguments, [](const Value *V) { return isOf(Op::TypeSampler, V); });
  bool HasSampler = Sampler != Arguments.end();
  std::optional<Op> Opcode = findAvcOpcode(Name, Call.size() - HasSampler);
  if (!Opcode)
    return nullptr;

  SmallVector<TypedValue> Operands;
  for (const Use &Argument : Arguments) {
    Value *V = Argument;
    if (HasSampler && isOf(Op::TypeImage, V))
      V = Call.emit(Op::VmeImageINTEL,
                    rewrapImage(*cast<TargetExtType>(V->getType()),
                                Op::TypeVmeImageINTEL),
                    {V, Sampler->get()});
    if (&Argument != Sampler)
      Operands.push_back(V);
  }
  return Call.emit(*Opcode, Call.resultType(), Operands);
}

/// Each phase has its own overloads of the builtins that all phases share.
/// SPIR-V converts the payload or the result instead.
Value *lowerSharedBuiltin(CallRewriter &Call, StringRef Name) {
  auto [Phase, Action] = Name.split('_');
  bool IsSetter = Action.starts_with("set_");
  StringRef Object = IsSetter ? "_payload" : "_result";
  auto Shared = findAvcOpcode(("mce_" + Action).str(), Call.size());
  auto ToShared = findAvcOpcode((Phase + "_convert_to_mce" + Object).str(), 1);
  auto Back = findAvcOpcode(("mce_convert_to_" + Phase + Object).str(), 1);
  if (!Shared || !ToShared || !Back || Call.size() == 0)
    return nullptr;

  Type *SharedType =
      getOpaqueType(Call.B.getContext(), IsSetter ? Op::TypeAvcMcePayloadINTEL
                                                  : Op::TypeAvcMceResultINTEL);
  SmallVector<TypedValue> Operands;
  for (Value *Argument : Call.Call.args())
    Operands.push_back(Argument);
  Operands.back() = Call.emit(*ToShared, SharedType, {Operands.back()});
  if (!IsSetter)
    return Call.emit(*Shared, Call.resultType(), Operands);
  return Call.emit(*Back, Call.resultType(),
                   {Call.emit(*Shared, SharedType, Operands)});
}

} // namespace

Value *lowerAvc(CallRewriter &Call, const KnownBuiltin &Builtin) {
  if (Call.resultType()->isVoidTy())
    return nullptr;
  StringRef Name = Builtin.Name.Rest;
  // Only one builtin has an older name that lacks "avc".
  if (Name.empty())
    Name = "ime_ref_window_size";
  Value *Result = lowerInstruction(Call, Name);
  return Result ? Result : lowerSharedBuiltin(Call, Name);
}

} // namespace SPIRV
