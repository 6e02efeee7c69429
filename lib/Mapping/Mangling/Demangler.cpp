//===- Demangler.cpp - Reads parameter types from a name ------------------===//

#include "Mapping/Mangling/Mangling.h"
#include "SPIRV/Limits.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/ItaniumDemangle.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/Support/Allocator.h"

using namespace llvm;

namespace SPIRV {
namespace {

namespace ast = itanium_demangle;
using ast::Node;

class NodeAllocator {
public:
  void reset() { Memory.Reset(); }
  template <typename T, typename... Args> T *makeNode(Args &&...Arguments) {
    return new (Memory.Allocate<T>()) T(std::forward<Args>(Arguments)...);
  }
  void *allocateNodeArray(size_t Size) { return Memory.Allocate<Node *>(Size); }

private:
  BumpPtrAllocator Memory;
};

/// This extends LLVM's parser where clang's OpenCL names depart from the ABI.
class Parser : public ast::AbstractManglingParser<Parser, NodeAllocator> {
public:
  Parser(StringRef Mangled, bool CountsPrivate)
      : AbstractManglingParser(Mangled.begin(), Mangled.end()),
        CountsPrivate(CountsPrivate) {}

  Node *parseType() {
    if (Depth == limits::MangledTypeDepth)
      return nullptr;
    if (consumeIf("DF16b")) // Older LLVMs do not know it.
      return make<ast::NameType>("__bf16");
    // __private is not mangled, yet it is a candidate for substitution.
    bool IsPrivate = CountsPrivate && look() == 'P' && look(1) != 'K' &&
                     look(1) != 'V' && !rest().starts_with("PU3AS");
    ++Depth;
    Node *Type = AbstractManglingParser::parseType();
    --Depth;
    if (Type && IsPrivate) {
      Subs.back() = const_cast<Node *>(
          static_cast<ast::PointerType *>(Type)->getPointee());
      Subs.push_back(Type);
    }
    return Type;
  }

  /// _Atomic looks like a qualifier, but is a separate substitution candidate.
  Node *parseQualifiedType() {
    StringRef Space = rest().take_front(5);
    if (!Space.starts_with("U3AS") ||
        !rest().substr(5).starts_with("U7_Atomic"))
      return AbstractManglingParser::parseQualifiedType();
    First += Space.size();
    Node *Atomic = parseType();
    if (!Atomic)
      return nullptr;
    return make<ast::VendorExtQualType>(
        Atomic, std::string_view(Space.drop_front(2)), nullptr);
  }

private:
  StringRef rest() const { return {First, numLeft()}; }

  bool CountsPrivate;
  unsigned Depth = 0;
};

struct ScalarName {
  StringLiteral Name;
  /// This is zero unless the type is an integer.
  unsigned Width;
  bool IsUnsigned = false;
  Type::TypeID Kind = Type::IntegerTyID;
};

/// The parser keeps a builtin type as a leaf with its C++ name.
constexpr ScalarName Scalars[] = {{"bool", 1},
                                  {"char", 8},
                                  {"signed char", 8},
                                  {"unsigned char", 8, true},
                                  {"char8_t", 8, true},
                                  {"char16_t", 16, true},
                                  {"char32_t", 32, true},
                                  {"wchar_t", 32},
                                  {"short", 16},
                                  {"unsigned short", 16, true},
                                  {"int", 32},
                                  {"unsigned int", 32, true},
                                  {"long", 64},
                                  {"unsigned long", 64, true},
                                  {"long long", 64},
                                  {"unsigned long long", 64, true},
                                  {"__int128", 128},
                                  {"unsigned __int128", 128, true},
                                  {"void", 0, false, Type::VoidTyID},
                                  {"half", 0, false, Type::HalfTyID},
                                  {"float", 0, false, Type::FloatTyID},
                                  {"double", 0, false, Type::DoubleTyID},
                                  {"__float128", 0, false, Type::FP128TyID},
                                  {"__bf16", 0, false, Type::BFloatTyID}};

/// Returns the first field of \p N, for nodes without accessors.
template <typename Kind, typename Field> Field firstField(const Node *N) {
  Field Found{};
  static_cast<const Kind *>(N)->match(
      [&](Field First, const auto &...) { Found = First; });
  return Found;
}

template <typename Kind> const Node *childOf(const Node *N) {
  return firstField<Kind, const Node *>(N);
}

/// Returns zero unless \p N is a plain number.
unsigned numberIn(const Node *N) {
  unsigned Number = 0;
  if (N && N->getKind() == Node::KNameType)
    to_integer(StringRef(N->getBaseName()), Number, 10);
  return Number;
}

/// Turns the tree of one parameter into a SourceType, outermost part first.
class TypeReader {
public:
  /// \p PackIndex picks the element of any template parameter pack.
  TypeReader(LLVMContext &Context, size_t PackIndex)
      : Context(Context), PackIndex(PackIndex) {}

  SourceType read(const Node *N) {
    // A forward template reference can close a cycle.
    for (size_t Steps = 0; N && Steps != limits::MangledName; ++Steps)
      N = step(N);
    if (Lanes && Result.Base)
      Result.Base = VectorType::isValidElementType(Result.Base) && *Lanes != 0
                        ? FixedVectorType::get(Result.Base, *Lanes)
                        : nullptr;
    return std::move(Result);
  }

  /// This is the length of the parameter pack in the type, if it has one.
  std::optional<size_t> PackSize;

private:
  /// Notes what \p N says, and returns the part inside it.
  const Node *step(const Node *N) {
    switch (N->getKind()) {
    case Node::KPointerType:
      Result.Pointers.emplace_back();
      return childOf<ast::PointerType>(N);
    case Node::KReferenceType:
      Result.Pointers.emplace_back();
      return childOf<ast::ReferenceType>(N);
    case Node::KQualType:
      return qualify(*static_cast<const ast::QualType *>(N));
    case Node::KVendorExtQualType:
      return qualify(*static_cast<const ast::VendorExtQualType *>(N));
    case Node::KVectorType:
      Lanes = numberIn(static_cast<const ast::VectorType *>(N)->getDimension());
      return childOf<ast::VectorType>(N);
    case Node::KParameterPackExpansion:
      return childOf<ast::ParameterPackExpansion>(N);
    case Node::KParameterPack: {
      auto Pack = firstField<ast::ParameterPack, ast::NodeArray>(N);
      PackSize = Pack.size();
      return PackIndex < Pack.size() ? Pack[PackIndex] : nullptr;
    }
    case Node::KForwardTemplateReference:
      return static_cast<const ast::ForwardTemplateReference *>(N)->Ref;
    case Node::KNameWithTemplateArgs:
      return childOf<ast::NameWithTemplateArgs>(N);
    case Node::KNestedName:
      return static_cast<const ast::NestedName *>(N)->Name;
    default:
      readLeaf(N);
      return nullptr;
    }
  }

  const Node *qualify(const ast::QualType &Type) {
    if (!Result.Pointers.empty()) {
      Result.Pointers.back().IsConst |= !!(Type.getQuals() & ast::QualConst);
      Result.Pointers.back().IsVolatile |=
          !!(Type.getQuals() & ast::QualVolatile);
    }
    return Type.getChild();
  }

  const Node *qualify(const ast::VendorExtQualType &Type) {
    StringRef Qualifier = Type.getExt();
    if (Qualifier == "block_pointer") {
      Result.IsBlock = true;
      return nullptr;
    }
    // LLVM's address spaces have 24 bits.
    unsigned Space = 0;
    if (Qualifier == "_Atomic")
      Result.IsAtomic = true;
    else if (!Result.Pointers.empty() && Qualifier.consume_front("AS") &&
             to_integer(Qualifier, Space, 10) && isUInt<24>(Space))
      Result.Pointers.back().Space = Space;
    return Type.getTy();
  }

  void readLeaf(const Node *N) {
    if (N->getKind() == Node::KNameType)
      return readName(N->getBaseName());
    if (N->getKind() == Node::KBinaryFPType &&
        numberIn(childOf<ast::BinaryFPType>(N)) == 16)
      Result.Base = Type::getHalfTy(Context);
    if (N->getKind() == Node::KBitIntType)
      static_cast<const ast::BitIntType *>(N)->match(
          [&](const Node *Size, bool IsSigned) {
            unsigned Width = numberIn(Size);
            if (Width != 0 && Width <= IntegerType::MAX_INT_BITS)
              Result.Base = IntegerType::get(Context, Width);
            Result.IsUnsigned = !IsSigned;
          });
  }

  void readName(StringRef Name) {
    for (const ScalarName &Scalar : Scalars) {
      if (Scalar.Name != Name)
        continue;
      Result.Base = Scalar.Width ? IntegerType::get(Context, Scalar.Width)
                                 : Type::getPrimitiveType(Context, Scalar.Kind);
      Result.IsUnsigned = Scalar.IsUnsigned;
      return;
    }
    Result.Name = Name;
  }

  LLVMContext &Context;
  size_t PackIndex;
  std::optional<unsigned> Lanes;
  SourceType Result;
};

/// Returns null unless \p Names holds the name of a function.
const ast::FunctionEncoding *parseFunction(Parser &Names) {
  const Node *Root = Names.parse();
  if (Root && Root->getKind() == Node::KDotSuffix)
    Root = childOf<ast::DotSuffix>(Root);
  return Root && Root->getKind() == Node::KFunctionEncoding
             ? static_cast<const ast::FunctionEncoding *>(Root)
             : nullptr;
}

std::optional<SmallVector<SourceType, 4>>
readParameters(LLVMContext &Context, StringRef Mangled, bool CountsPrivate) {
  Parser Names(Mangled, CountsPrivate);
  const ast::FunctionEncoding *Function = parseFunction(Names);
  if (!Function)
    return std::nullopt;

  SmallVector<SourceType, 4> Parameters;
  for (const Node *Parameter : Function->getParams()) {
    for (size_t Index = 0, Count = 1; Index < Count; ++Index) {
      TypeReader Reader(Context, Index);
      SourceType Source = Reader.read(Parameter);
      Count = Reader.PackSize.value_or(1);
      if (Count != 0 && Source.Name != "...")
        Parameters.push_back(std::move(Source));
    }
  }
  return Parameters;
}

} // namespace

StringRef mangledIdentifier(StringRef Mangled) {
  size_t Length = 0;
  if (!Mangled.consume_front("_Z") || Mangled.consumeInteger(10, Length) ||
      Length > Mangled.size())
    return {};
  return Mangled.take_front(Length);
}

std::optional<SmallVector<SourceType, 4>>
demangleParameters(LLVMContext &Context, StringRef Mangled) {
  if (!Mangled.starts_with("_Z") || Mangled.size() > limits::MangledName)
    return std::nullopt;
  // A name does not say whether OpenCL C made it. One that counts __private
  // refers past the end of the ordinary substitution table.
  if (auto Parameters = readParameters(Context, Mangled, false))
    return Parameters;
  return readParameters(Context, Mangled, true);
}

std::optional<SourceType> demangleResult(LLVMContext &Context,
                                         StringRef Mangled) {
  if (!Mangled.starts_with("_Z") || Mangled.size() > limits::MangledName)
    return std::nullopt;
  Parser Names(Mangled, /*CountsPrivate=*/false);
  const ast::FunctionEncoding *Function = parseFunction(Names);
  if (!Function || !Function->getReturnType())
    return std::nullopt;
  return TypeReader(Context, 0).read(Function->getReturnType());
}

} // namespace SPIRV
