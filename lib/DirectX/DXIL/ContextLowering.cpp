//===- ContextLowering.cpp - Parameters to resources ----------------------===//

#include "DirectX/DXIL/BackEndForm.h"
#include "DirectX/DXIL/Decorations.h"
#include "DirectX/DXIL/Images.h"
#include "DirectX/DXIL/Memory/MemoryLowering.h"
#include "DirectX/DXIL/Memory/PointerValues.h"
#include "DirectX/DXIL/Memory/PrivatePointers.h"
#include "DirectX/DXIL/Parameters.h"
#include "DirectX/DXIL/SharedSteps.h"
#include "DirectX/DXIL/Waves.h"
#include "Lowering/Shader/Memory/Memory.h"
#include "Lowering/Shader/Shader.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace SPIRV::DXIL {
namespace {

using llvm::Function;

constexpr StringLiteral DXILLayout =
    "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-"
    "n8:16:32:64-v48:16:16-v96:32:32-v192:64:64";

class ContextLowering {
public:
  ContextLowering(Function &Kernel, const Options &Opts)
      : M(*Kernel.getParent()), Entry(&Kernel), Opts(Opts) {}

  Expected<Manifest> run() {
    using Step = Error (ContextLowering::*)();
    for (Step Next :
         {&ContextLowering::takeParameters, &ContextLowering::lowerBuiltins,
          &ContextLowering::lowerAccesses, &ContextLowering::finish})
      if (Error E = (this->*Next)())
        return E;
    return std::move(Shader.Bindings);
  }

private:
  Error takeParameters() {
    Shader.Bindings.Entry = Entry->getName();
    if (Error E = markAsShader(*Entry, Opts).moveInto(Shader.Bindings.Threads))
      return E;
    if (!Entry->use_empty())
      return refusal("'" + Entry->getName() +
                     "' is recursive, or its address is taken");
    for (Function &F : M)
      if (F.getName().starts_with("llvm.dx.resource.") && !F.use_empty())
        return refusal("the kernel has resources of its own already");
    // This pass may run alone.
    if (Error E = checkRoundingModes(M))
      return E;
    if (Error E = checkDecorations(*Entry))
      return E;
    Entry->removeFnAttr(Attribute::OptimizeNone);
    // What is promised of pointers and memory will not hold for the new form.
    Entry->removeFnAttr(Attribute::Memory);
    dropHintCalls(*Entry);
    if (Error E = runPasses(M, "function(sroa,simplifycfg,adce)"))
      return E;
    if (Error E = lowerParameters(*Entry, Shader))
      return E;
    if (Error E = runPasses(M, "function(sroa)"))
      return E;
    separatePrivatePointers(*Entry);
    return runPasses(M, "function(sroa,instsimplify,simplifycfg,adce)");
  }

  /// Reads from b0 what the calls of \p Name ask for: a word, or one of three.
  Error answerQueries(StringRef Name, bool HasAxis,
                      std::optional<uint32_t> &Offset) {
    Function *StandIn = M.getFunction(Name);
    if (!StandIn || StandIn->use_empty())
      return Error::success();
    IRBuilder<> B(&Entry->front(),
                  Entry->front().getFirstNonPHIOrDbgOrAlloca());
    Type *Ty = B.getInt32Ty();
    Binding Place;
    Value *Answer = Shader.Constants.add(
        B, HasAxis ? FixedVectorType::get(Ty, 3) : Ty, Place);
    Offset = Place.Offset;
    for (CallInst *Query : directCalls(*StandIn)) {
      if (Query->arg_size() != HasAxis || Query->getType() != Ty)
        return cannotExpress(*Query, "the function's name is reserved");
      B.SetInsertPoint(Query);
      replace(*Query,
              HasAxis ? B.CreateExtractElement(Answer, Query->getArgOperand(0))
                      : Answer);
    }
    return Error::success();
  }

  /// These builtins can be told apart only now that everything is inlined.
  Error lowerBuiltins() {
    if (Error E = lowerImages(*Entry, Shader))
      return E;
    if (Error E = runSteps(M, kernelLegality(), [&](StepContext Context) {
          expandIntrinsics(*Entry, Context);
          expandCalls(M, waveRules(), Context);
          // Only pointers of 64 bits have tags that are known beforehand.
          if (M.getDataLayout().getPointerSizeInBits() == 64)
            expandPointerOperations(M, Context);
        }))
      return E;
    // Inlining and the optimizer have made calls of their own.
    dropHintCalls(*Entry);
    expandCopies(*Entry);
    return checkCalls(*Entry);
  }

  Error lowerAccesses() {
    if (Error E = runPasses(M, "function(adce)"))
      return E;
    zeroUndefinedValues(*Entry);
    return lowerMemory(*Entry, Shader, Opts);
  }

  /// Moves the body to a void () function, and leaves behind what was OpenCL's.
  void replaceEntry() {
    LLVMContext &Context = M.getContext();
    StripDebugInfo(M);
    Function *New =
        Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                         GlobalValue::ExternalLinkage, "", M);
    New->takeName(Entry);
    New->setConvergent();
    for (StringRef Key : {"hlsl.shader", "hlsl.numthreads"})
      New->addFnAttr(Entry->getFnAttribute(Key));
    // Direct3D flushes subnormal floats unless it is told otherwise.
    if (Entry->getDenormalMode(APFloat::IEEEsingle()) ==
        DenormalMode::getIEEE())
      New->addFnAttr("fp32-denorm-mode", "preserve");
    New->splice(New->end(), Entry);
    std::exchange(Entry, New)->eraseFromParent();
    for (Instruction &I : instructions(Entry))
      I.dropUnknownNonDebugMetadata(LLVMContext::MD_loop);

    for (NamedMDNode &Node : make_early_inc_range(M.named_metadata()))
      M.eraseNamedMetadata(&Node);
    auto Number = [&](uint32_t N) {
      return ConstantAsMetadata::get(
          ConstantInt::get(Type::getInt32Ty(Context), N));
    };
    M.getOrInsertNamedMetadata("dx.valver")
        ->addOperand(MDNode::get(Context, {Number(1), Number(8)}));
  }

  /// The views of an image are in the order of their handles.
  void dropUnusedViews() {
    DenseMap<Binding *, size_t> Kept;
    for (auto &[Handle, Image] : Shader.ImageHandles)
      if (size_t &Count = Kept[Image]; Handle)
        ++Count;
      else
        Image->Views.erase(Image->Views.begin() + ptrdiff_t(Count));
  }

  Error finish() {
    Manifest &Result = Shader.Bindings;
    if (Error E = answerQueries(GroupCountName, /*HasAxis=*/true,
                                Result.GroupCountOffset))
      return E;
    if (Error E = answerQueries(DimensionsName, /*HasAxis=*/false,
                                Result.DimensionsOffset))
      return E;
    if (Shader.Constants.end() > ConstantBuffer::MaxBytes)
      return refusal("a constant buffer has at most 65536 bytes");
    WeakVH ConstantHandle = Shader.Constants.emit(*Entry);
    replaceEntry();
    if (Error E = runPasses(M, "globaldce"))
      return E;
    if (Error E = lowerPointerValues(*Entry))
      return E;
    // No address is left that the kernel's own layout gave a meaning.
    M.setDataLayout(DXILLayout);
    if (Error E = finishForBackEnd(*Entry))
      return E;
    for (auto &[Handle, Info] : Shader.Handles)
      Info->IsUsed = Handle;
    dropUnusedViews();
    Result.ConstantBufferSize = ConstantHandle ? Shader.Constants.size() : 0;
    return Error::success();
  }

  llvm::Module &M;
  Function *Entry;
  const Options &Opts;
  Resources Shader;
};

} // namespace

Expected<Manifest> lowerRuntimeContext(llvm::Module &M, const Options &Opts) {
  Expected<llvm::Function *> Kernel = isolateKernel(M, Opts);
  if (!Kernel)
    return Kernel.takeError();
  return ContextLowering(**Kernel, Opts).run();
}

} // namespace SPIRV::DXIL
