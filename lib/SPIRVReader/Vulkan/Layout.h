//===- Layout.h - Where the parts of a value lie in memory ----------------===//

#ifndef SPIRVREADER_VULKAN_LAYOUT_H
#define SPIRVREADER_VULKAN_LAYOUT_H

#include "SPIRVReader/ReaderState.h"

#include <deque>

namespace SPIRV {

/// One type has a layout for each way in which it is stored.
struct Layout {
  struct Member {
    uint64_t Offset;
    const Layout *Contents;
    bool IsVolatile;
  };

  Id Source;
  llvm::Type *Value;
  /// A variable has this type. It is null for an explicit layout.
  llvm::Type *Natural = nullptr;
  /// This ends with the last part, or is the size of the natural type.
  uint64_t Size = 0;
  llvm::Align Alignment = {};
  /// One load or store of the value's type touches exactly the right bytes.
  bool IsPlain = false;
  bool HoldsCooperativeMatrix = false;
  /// The decorations of a member have a say in it, so it is not the layout that
  /// its type alone would give.
  bool DependsOnMember = false;

  /// A vector, matrix or array has these. A matrix is a sequence of columns,
  /// however it is stored.
  const Layout *Element = nullptr;
  uint64_t Stride = 0;
  std::vector<Member> Members = {};
};

class LayoutTable {
public:
  explicit LayoutTable(ReaderState &R) : R(R) {}

  /// Returns the layout of \p Type in \p Storage.
  llvm::Expected<const Layout *> get(Id Type, StorageClass Storage);
  bool isExplicit(StorageClass Storage) const;

  /// This is set if Workgroup memory is made of blocks that overlay each other.
  bool HasWorkgroupBlocks = false;

private:
  /// The Stride and IsRowMajor of a member reach through arrays to its matrix,
  /// and from a row-major matrix to its columns.
  struct Context {
    bool IsExplicit;
    bool IsRowMajor = false;
    Word MatrixStride = 0;
  };

  llvm::Expected<const Layout *> get(Id Type, Context Where);
  llvm::Error addElements(Layout &Made, const Inst &Type, Context Where);
  llvm::Error addMembers(Layout &Made, const OpTypeStruct &Type, Context Where);
  void makeNatural(Layout &Made);

  ReaderState &R;
  std::deque<Layout> Storage;
  llvm::DenseMap<std::pair<Id, uint64_t>, const Layout *> Known;
};

} // namespace SPIRV

#endif // SPIRVREADER_VULKAN_LAYOUT_H
