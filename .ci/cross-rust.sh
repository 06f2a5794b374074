# shellcheck shell=bash
# Finds a Rust for other systems. `.ci/other-systems` and `.ci/build-page` read this in.

readonly web=wasm32-unknown-unknown
readonly windows=x86_64-pc-windows-msvc
readonly macos=aarch64-apple-darwin

readonly tools="${XDG_CACHE_HOME:-$HOME/.cache}/levelsmith"
# For a target that rustup has not installed, conda-forge's Rust serves, in this folder.
readonly spare_version=1.96.0
readonly spare_rust="${LEVELSMITH_CROSS_RUST:-$tools/rust-$spare_version}"

# Runs the command in the other arguments with a Rust that has the target $1.
with_rust_for() {
  local target=$1
  shift
  if [[ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]]; then
    "$@"
    return
  fi
  if [[ ! -x "$spare_rust/bin/rustc" ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Rust has no target $target: add it with rustup, or install micromamba." >&2
      exit 1
    fi
    micromamba create --yes --quiet --prefix "$spare_rust" --channel conda-forge \
      "rust=$spare_version" "rust-std-"{"$web","$windows","$macos"}"=$spare_version"
  fi
  PATH="$spare_rust/bin:$PATH" "$@"
}
