# shellcheck shell=bash
# What bench/prepare and bench/all share. Their first argument is the work folder.
mkdir -p "${1:?name the work folder}"
work=$(realpath "$1")
cd "$(dirname "$0")/.." || exit
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tensorc
export PATH=$PWD/target/release:$work/jax/bin:$PATH

# conda-forge's PyTorch needs a later C++ library than the system's, which other packages would load first.
with_torch() {
    LD_PRELOAD=$cache/torch/lib/libstdc++.so.6 "$work/${ENVIRONMENT:-torch}/bin/python" "$@"
}
