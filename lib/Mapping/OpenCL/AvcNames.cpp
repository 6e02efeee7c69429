//===- AvcNames.cpp - The builtins of AVC motion estimation ---------------===//

#include "Mapping/OpenCL/AvcNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace SPIRV {
namespace {

constexpr StringLiteral OpcodePrefix = "SubgroupAvc", OpcodeSuffix = "INTEL";

struct IrregularName {
  Op Opcode;
  StringLiteral Name;
};

constexpr IrregularName IrregularNames[] = {
    {Op::SubgroupAvcMceGetBestInterDistortionsINTEL,
     "mce_get_best_inter_distortion"},
    {Op::SubgroupAvcMceGetInterMinorShapeINTEL, "mce_get_inter_minor_shapes"},
    {Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL,
     "ime_get_streamout_major_shape_motion_vectors"},
    {Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL,
     "ime_get_streamout_major_shape_motion_vectors"},
    {Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL,
     "ime_get_streamout_major_shape_distortions"},
    {Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL,
     "ime_get_streamout_major_shape_distortions"},
    {Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL,
     "ime_get_streamout_major_shape_reference_ids"},
    {Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL,
     "ime_get_streamout_major_shape_reference_ids"},
    {Op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL,
     "ref_evaluate_with_multi_reference"},
    {Op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL,
     "sic_evaluate_with_multi_reference"},
    {Op::SubgroupAvcSicConfigureIpeLumaINTEL, "sic_configure_ipe"},
    {Op::SubgroupAvcSicConfigureIpeLumaChromaINTEL, "sic_configure_ipe"},
    {Op::SubgroupAvcSicSetBilinearFilterEnableINTEL,
     "sic_set_skc_bilinear_filter_enable"}};

} // namespace

std::optional<Op> findAvcOpcode(StringRef Name, size_t NumOperands) {
  auto Fits = [&](Op Opcode) {
    return tokenOf(Opcode).operands().size() == NumOperands;
  };
  for (const IrregularName &Row : IrregularNames)
    if (Row.Name == Name && Fits(Row.Opcode))
      return Row.Opcode;
  std::optional<Op> Regular = enumNamed<Op>(
      (OpcodePrefix + convertToCamelFromSnakeCase(Name, true) + OpcodeSuffix)
          .str());
  return Regular && Fits(*Regular) ? Regular : std::nullopt;
}

std::string avcBuiltinName(Op Opcode) {
  for (const IrregularName &Row : IrregularNames)
    if (Row.Opcode == Opcode)
      return Row.Name.str();
  return convertToSnakeFromCamelCase(tokenOf(Opcode)
                                         .name()
                                         .drop_front(OpcodePrefix.size())
                                         .drop_back(OpcodeSuffix.size()));
}

std::optional<Op> avcResultType(StringRef Name) {
  auto [Phase, Action] = Name.split('_');
  std::string Stem;
  if (Action.consume_front("convert_to_"))
    Stem = Action;
  else if (Action.starts_with("get_") && Action.ends_with("_streamin"))
    Stem = (Phase + Action.substr(3)).str();
  else if (Action.starts_with("evaluate_") && Action.ends_with("out"))
    Stem = Action.contains("dual") ? "ime_result_dual_reference_streamout"
                                   : "ime_result_single_reference_streamout";
  else if (Action.starts_with("evaluate_") || Action.starts_with("strip_"))
    Stem = (Phase + "_result").str();
  else if (Action == "initialize" || Action.starts_with("set_") ||
           Action.starts_with("configure_"))
    Stem = (Phase.ends_with("me") && Phase != "ime" ? "ref" : Phase).str() +
           "_payload";
  return enumNamed<Op>("TypeAvc" + convertToCamelFromSnakeCase(Stem, true) +
                       OpcodeSuffix.str());
}

std::optional<std::string> avcStructName(Op Type) {
  StringRef Name = tokenOf(Type).name();
  if (!Name.starts_with("TypeAvc"))
    return std::nullopt;
  Name.consume_front("Type");
  Name.consume_back(OpcodeSuffix);
  return (AvcStructPrefix + convertToSnakeFromCamelCase(Name) + "_t").str();
}

} // namespace SPIRV
