# shellcheck shell=bash
# For the suites that use the asan and tsan presets.

export ASAN_OPTIONS=allow_addr2line=1:detect_stack_use_after_return=1
export UBSAN_OPTIONS=allow_addr2line=1:print_stacktrace=1
export TSAN_OPTIONS=allow_addr2line=1:halt_on_error=1

# build_sanitized PRESET TARGET...
build_sanitized() { configure "$1" && build "$@" || exit 1; }

# sanitized PRESET PROGRAM [OPTION...]
sanitized() { counted "$2 under $1" count_gtest "build/$1/tests/$2" "${@:3}" --gtest_color=no; }
