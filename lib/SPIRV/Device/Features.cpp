//===- Features.cpp - Features that have no capability --------------------===//

#include "SPIRV/Device/Rules.h"

#include "SPIRV/Entries.h"
#include "SPIRV/OperandWalker.h"

using namespace llvm;

namespace SPIRV {

static std::string describeFault(Fault Met, const Inst &I) {
  if (const auto *Extended = dyn_cast<OpExtInst>(&I))
    return describe(OpenCLStd(Extended->instruction()));
  return describe(I.opcode()) + (Met == Fault::ShiftsOfMixedWidths
                                     ? " with a count of another width"
                                     : "");
}

namespace {

/// The checks follow "Validation Rules" of the OpenCL SPIR-V Environment.
class FeatureChecker {
public:
  FeatureChecker(const SPIRVModule &M, const Device &Dev, RefusalHandler Refuse)
      : M(M), Dev(Dev), Refuse(Refuse) {}

  void run() {
    checkAddressBits();
    for (auto [Variable, Bytes] :
         measureVariables(M, StorageClass::CrossWorkgroup))
      checkVariable(*M.find(Variable), Bytes);
    M.forEachInst([&](const Inst &I) { check(I); });
  }

private:
  /// Only the first use of a feature is reported.
  void need(Feature Wanted, const Inst &Cause,
            Severity Level = Severity::Error) {
    if (Dev.has(Wanted) || !Reported.insert(Wanted).second)
      return;
    Diagnostic Problem = Dev.lacks(Wanted);
    Problem.Level = Level;
    Refuse(std::move(Problem), Cause);
  }

  void checkAddressBits() {
    const OpMemoryModel &Model = OpMemoryModel::of(M);
    uint64_t Bits = Model.addressing() == AddressingModel::Physical32 ? 32 : 64;
    if (Dev.Limits.AddressBits && Dev.Limits.AddressBits != Bits)
      Refuse(Dev.refuse("has addresses of " + Twine(Dev.Limits.AddressBits) +
                        " bits, and the module of " + Twine(Bits)),
             Model);
  }

  void checkVariable(const Inst &Variable, uint64_t Bytes) {
    need(Feature::ProgramVariables, Variable);
    // The drivers that we have tried build a larger variable all the same.
    if (uint64_t Limit = Dev.Limits.VariableSize; Limit && Bytes > Limit) {
      Diagnostic Problem =
          Dev.refuse("promises " + Twine(Limit) +
                     " bytes for a program-scope variable, and this one has " +
                     Twine(Bytes));
      Problem.Level = Severity::Warning;
      Refuse(std::move(Problem), Variable);
    }
  }

  void checkScope(const Inst &I, std::optional<uint64_t> Where) {
    if (Where == Word(Scope::Subgroup))
      need(Feature::SubGroups, I);
    else if (Where == Word(Scope::CrossDevice))
      need(Feature::AllDevicesScope, I);
    else if (Where == Word(Scope::Workgroup) &&
             is_contained(I.token().capabilities(), Capability::Groups))
      need(Feature::WorkGroupFunctions, I);
  }

  void checkSynchronization(const Inst &I) {
    constexpr Word Orders = MemorySemantics::Acquire |
                            MemorySemantics::Release |
                            MemorySemantics::AcquireRelease |
                            MemorySemantics::SequentiallyConsistent;
    consumeError(walkOperands(M, I, [&](Operand Next) {
      if (Next.Kind == OperandKind::IdScope)
        checkScope(I, M.integerValueOf(Next.Value.front()));
      // A driver takes any order, even one that it does not promise to keep.
      else if (Next.Kind == OperandKind::IdMemorySemantics &&
               I.token().Class == InstClass::Atomic &&
               M.integerValueOf(Next.Value.front()).value_or(0) & Orders)
        need(Feature::OrderedAtomics, I, Severity::Warning);
    }));
  }

  void checkImage(const OpTypeImage &Image) {
    constexpr size_t DepthAt = 2;
    if (Dev.supportFor(Capability::ImageBasic) != Support::Yes)
      return;
    if (Image.operand(DepthAt) == 1)
      need(Feature::DepthImages, Image);
    if (Image.isMultisampled())
      need(Feature::MultisampledImages, Image);
    if (Image.dim() == Dim::Dim3D &&
        Image.access() != AccessQualifier::ReadOnly)
      need(Feature::Image3DWrites, Image);
  }

  bool isSubGroupVariable(const Inst &I) const {
    std::optional<Word> Which =
        isa<OpVariable>(I) ? M.decorationValue(I.result(), Decoration::BuiltIn)
                           : std::nullopt;
    return Which && StringRef(describe(BuiltIn(*Which))).contains("Subgroup");
  }

  std::optional<Fault> faultMetBy(const Inst &I) const {
    auto WidthOf = [&](Id Value) {
      const auto *Int = M.find<OpTypeInt>(M.scalarTypeOf(M.typeOf(Value)));
      return Int ? Int->width() : 0;
    };
    switch (I.opcode()) {
    case Op::ExtInst:
      if (const auto *Set = M.find<OpExtInstImport>(cast<OpExtInst>(I).set());
          Set && Set->set() == InstructionSet::OpenCL &&
          is_contained({OpenCLStd::FmaxCommon, OpenCLStd::FminCommon},
                       OpenCLStd(cast<OpExtInst>(I).instruction())))
        return Fault::CommonMinAndMax;
      return std::nullopt;
    case Op::IAddCarry:
    case Op::ISubBorrow:
      return Fault::CarriesAndBorrows;
    case Op::SMulExtended:
    case Op::UMulExtended:
      return Fault::ExtendedProducts;
    case Op::ShiftLeftLogical:
    case Op::ShiftRightArithmetic:
    case Op::ShiftRightLogical:
      if (WidthOf(I.operand(0)) != WidthOf(I.operand(1)))
        return Fault::ShiftsOfMixedWidths;
      return std::nullopt;
    default:
      return std::nullopt;
    }
  }

  void check(const Inst &I) {
    if (std::optional<Fault> Met = faultMetBy(I); Met && Dev.Faults.count(*Met))
      Refuse(Dev.refuse("has a driver that fails on " + describeFault(*Met, I)),
             I);
    InstClass Class = I.token().Class;
    if (is_contained({InstClass::Atomic, InstClass::Barrier, InstClass::Group,
                      InstClass::NonUniform},
                     Class))
      checkSynchronization(I);
    // Sub-groups imply the capability DeviceEnqueue, and not its instructions.
    else if (Class == InstClass::DeviceSideEnqueue &&
             Dev.supportFor(Capability::DeviceEnqueue) == Support::Yes)
      need(Feature::DeviceEnqueue, I);
    else if (const auto *Image = dyn_cast<OpTypeImage>(&I))
      checkImage(*Image);
    else if (isSubGroupVariable(I))
      need(Feature::SubGroups, I);
  }

  const SPIRVModule &M;
  const Device &Dev;
  RefusalHandler Refuse;
  std::set<Feature> Reported;
};

} // namespace

static void checkFloatModes(const SPIRVModule &M, const Device &Dev,
                            RefusalHandler Refuse) {
  for (const Inst *I : M.section(Section::ExecutionModes)) {
    const auto &Mode = *cast<OpExecutionMode>(I);
    if (Mode.parameters().size() != 1)
      continue;
    Word Width = Mode.parameters().front();
    if (auto Found = Dev.FloatModes.find({Mode.mode(), Width});
        Found != Dev.FloatModes.end() && !Found->second)
      Refuse(Dev.refuse("lacks " + describe(Mode.mode()) + " for floats of " +
                        Twine(Width) + " bits"),
             Mode);
  }
}

void checkFeatures(const SPIRVModule &M, const Device &Dev,
                   RefusalHandler Refuse) {
  if (Dev.isForVulkan())
    checkFloatModes(M, Dev, Refuse);
  else
    FeatureChecker(M, Dev, Refuse).run();
}

Error checkInterfaceOfDevice(const TranslatorOpts &Opts, bool ForVulkan) {
  const Device *Dev = Opts.getDevice();
  if (!Dev)
    return makeError(ErrorCode::Requires, "the options name no device");
  if (Dev->isForVulkan() != ForVulkan)
    return makeError(
        Dev->refuse(ForVulkan ? "runs OpenCL kernels, not Vulkan shaders"
                              : "runs Vulkan shaders, not OpenCL kernels"));
  if (Opts.isMaxVersionNamed())
    return Error::success();
  Diagnostic Problem = Dev->refuse("reports no version of SPIR-V");
  Problem.Flag = "--spirv-max-version if it takes one all the same";
  return makeError(std::move(Problem));
}

} // namespace SPIRV
