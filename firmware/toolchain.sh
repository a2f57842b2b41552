# shellcheck shell=bash
# Makes cargo able to build for other targets. Sourced from the project's root.

tools=$PWD/target/tools

# Prints the folder of the standard library's source, fetching it if need be.
library_source() {
    local suffix=lib/rustlib/src/rust/library version own
    version=$(rustc --version | cut -d ' ' -f 2)
    own=$(rustc --print sysroot)/$suffix
    if [[ -f $own/Cargo.toml ]]; then
        echo "$own"
        return
    fi
    local prefix=$tools/rust-src-$version conda
    if [[ ! -f $prefix/$suffix/Cargo.toml ]]; then
        conda=$(command -v micromamba || command -v mamba || command -v conda) || {
            echo "The library's source is needed: run 'rustup component add rust-src'," \
                "or install micromamba." >&2
            return 1
        }
        "$conda" create --yes --quiet --no-deps --prefix "$prefix" --channel conda-forge \
            "rust-src=$version" >&2 || return
    fi
    echo "$prefix/$suffix"
}

# Runs cargo so that it can compile the standard library from source, given -Zbuild-std.
cargo_with_library_source() {
    local source
    source=$(library_source) || return
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source cargo "$@"
}

# Asks for the folder, since after a failed download rustup may list a target that it lacks.
has_target() {
    [[ -d $(rustc --print target-libdir --target "$1") ]]
}

# Gives rustup two minutes, since behind some firewalls it waits for ever.
add_target() {
    perl -e 'alarm shift; exec @ARGV' 120 rustup target add "$1" && has_target "$1"
}

chip=thumbv6m-none-eabi

# Makes `cargo --target $chip` work: with rustup's target, or else with a private build of `core`.
prepare_chip_target() {
    has_target $chip && return
    local sysroot
    sysroot=$tools/sysroot-$(rustc --version | cut -d ' ' -f 2)
    if [[ ! -d $sysroot ]]; then
        add_target $chip && return
        echo "rustup cannot add $chip, so its library is built from source." >&2
        build_sysroot "$sysroot"
    fi
    export CARGO_TARGET_THUMBV6M_NONE_EABI_RUSTFLAGS=--sysroot=$sysroot
}

build_sysroot() {
    local crate=$tools/sysroot-crate
    local libraries=$crate/sysroot/lib/rustlib/$chip/lib
    rm -rf "$crate"
    mkdir -p "$crate/src" "$libraries"
    printf '[package]\nname = "empty"\nedition = "2021"\n[workspace]\n' >"$crate/Cargo.toml"
    echo '#![no_std]' >"$crate/src/lib.rs"
    RUSTFLAGS='-Cembed-bitcode=yes -Zforce-unstable-if-unmarked' cargo_with_library_source build \
        --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target" --release --target $chip \
        -Zbuild-std=core -Zbuild-std-features=compiler-builtins-mem
    cp "$crate/target/$chip/release/deps/"lib{core,compiler_builtins}-* "$libraries"
    mv "$crate/sysroot" "$1"
}
