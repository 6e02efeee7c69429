//===- MathLibrary.h - Reads the math library for the writer --------------===//

#ifndef INTERFACES_MATHLIBRARY_H
#define INTERFACES_MATHLIBRARY_H

#include "Lowering/Shader/Math/MathLibrary.h"

namespace SPIRV {

MathLibraryReader readMathLibrary;

} // namespace SPIRV

#endif // INTERFACES_MATHLIBRARY_H
