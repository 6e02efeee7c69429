# Sourced by the scripts: where things are, and how to get what is missing.
# docs/tool/building.md describes the variables that override these choices.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

LLVM_VERSION=${LLVM_VERSION:-22}
SPIRV_PREFIX=${SPIRV_PREFIX:-$PWD/.deps/spirv}
POCL_PREFIX=${POCL_PREFIX:-$PWD/.deps/pocl}
VULKAN_PREFIX=${VULKAN_PREFIX:-$PWD/.deps/vulkan}
export DIRECTX_BACK_END=${DIRECTX_BACK_END:-$PWD/.deps/directx/DirectX.so}
LINT_PREFIX=${LINT_PREFIX:-$PWD/.deps/lint}
if [[ $LLVM_VERSION == 22 ]]; then
  BUILD_DIR=${BUILD_DIR:-build}
  DIRECTX=${DIRECTX:-ON}
else
  BUILD_DIR=${BUILD_DIR:-build-llvm$LLVM_VERSION}
  DIRECTX=OFF
fi

BUILD_PACKAGES=(ccache clang-22 cmake libclc-15 libgtest-dev libzstd-dev lld-22 ninja-build python3 zlib1g-dev)
TEST_PACKAGES=(clinfo csmith dpkg-dev file g++ gdb libclang-rt-22-dev libcsmith-dev llvm-22-runtime pkg-config)
TEST_PACKAGES+=(python3-pyopencl rustc-web)
TEST_PACKAGES+=(intel-opencl-icd llvm-spirv-15 mesa-opencl-icd ocl-icd-libopencl1) # Other consumers of SPIR-V.
if [[ $DIRECTX == ON ]]; then
  BUILD_PACKAGES+=(libmlir-22-dev mlir-22-tools)
  TEST_PACKAGES+=(vkd3d-compiler)
fi

export CCACHE_SLOPPINESS=pch_defines,time_macros

# step TEXT: says what the script does next, and how long it has run.
step() {
  printf '== [%d:%02d] %s\n' $((SECONDS / 60)) $((SECONDS % 60)) "$1"
}

# debian_install PACKAGE...: installs those that are missing.
debian_install() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here, so these are taken to be installed: $*"
    return
  fi
  local package missing=() sudo=()
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt-get: ${missing[*]}"
  "${sudo[@]}" apt-get -qq update
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# conda_install VARIABLE FILE PACKAGE...: fills the prefix that VARIABLE names, unless it has FILE.
conda_install() {
  local variable=$1 prefix=${!1} file=$2
  shift 2
  [[ -e $prefix/$file ]] && return
  if [[ $prefix != "$PWD"/.deps/* ]]; then
    echo "error: $variable is $prefix, which has no $file" >&2
    exit 1
  fi
  if ! command -v micromamba >/dev/null; then
    cat >&2 <<END
error: micromamba is needed to install $* from conda-forge.
Get it as https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html says,
or set $variable to an existing install: a folder that has $file.
END
    exit 1
  fi
  echo "Installing from conda-forge into $prefix: $*"
  local log
  log=$(micromamba create -y -p "$prefix" -c conda-forge "$@" 2>&1) || { echo "$log" >&2; exit 1; }
}

install_llvm() {
  if [[ -n ${LLVM_PREFIX:-} ]]; then
    return
  elif [[ $LLVM_VERSION == 2[01] ]]; then # Debian 12 lacks these.
    LLVM_PREFIX=$PWD/.deps/llvm-$LLVM_VERSION
    conda_install LLVM_PREFIX lib/cmake/llvm {llvmdev,clang,clangxx}="$LLVM_VERSION" zlib zstd
    BUILD_PACKAGES+=(llvm-22-tools) # For lit and FileCheck.
  else
    LLVM_PREFIX=/usr/lib/llvm-$LLVM_VERSION
    BUILD_PACKAGES+=({llvm-"$LLVM_VERSION"-{dev,tools},clang-"$LLVM_VERSION"})
  fi
}

install_pocl() {
  conda_install POCL_PREFIX etc/OpenCL/vendors/pocl.icd pocl-cpu=7.1
}

install_vulkan() {
  conda_install VULKAN_PREFIX bin/vulkaninfo mesa-lavapipe=26.2.3 glslang=16 \
    {libvulkan-loader,libvulkan-headers,vulkan-tools,vulkan-validation-layers}=1.4.341.0
}

install_build_dependencies() {
  install_llvm
  debian_install "${BUILD_PACKAGES[@]}"
  conda_install SPIRV_PREFIX include/spirv/unified1 spirv-headers=1.4.350.0 spirv-tools=2026.2
}

# with_compiler COMMAND...: runs it with clang 22, which builds this project fastest, unless CXX names another.
with_compiler() {
  if [[ -z ${CXX:-} ]] && command -v clang++-22 >/dev/null; then
    local -x CC=clang-22 CXX=clang++-22 LDFLAGS="-fuse-ld=lld ${LDFLAGS:-}"
  fi
  "$@"
}

# configure [CMAKE_ARGUMENT...]: installs what the build needs, and sets up its folder.
configure() {
  install_build_dependencies
  with_compiler cmake -S . -B "$BUILD_DIR" -G Ninja --log-level=WARNING \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache)" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DLLVM_DIR="$LLVM_PREFIX/lib/cmake/llvm" \
    -DSPIRV_GRAMMAR_DIR="$SPIRV_PREFIX/include/spirv/unified1" \
    -DSPIRV_BRIDGE_SPIRV_VAL="$SPIRV_PREFIX/bin/spirv-val" \
    -DSPIRV_BRIDGE_POCL="$POCL_PREFIX" \
    -DSPIRV_BRIDGE_VULKAN="$VULKAN_PREFIX" \
    -DSPIRV_BRIDGE_BUILD_DIRECTX="$DIRECTX" \
    -DSPIRV_BRIDGE_BUILD_TESTS=ON \
    -DSPIRV_BRIDGE_PRECOMPILE_HEADERS=ON \
    "$@"
}
