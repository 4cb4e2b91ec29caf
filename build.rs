//! Spares the loader work at every start, where that is possible: it is a large part of a short command's time.

fn main() {
    let is = |key: &str, value: &str| std::env::var(key).is_ok_and(|set| set == value);
    let links_statically = std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|on| on.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !links_statically {
        // At a fixed address, some 30,000 pointers need no patching.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With the unwinder built in, libgcc_s is not loaded.
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
