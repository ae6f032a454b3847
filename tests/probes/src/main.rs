//! A build script that takes its calls from the command line, such as `new=z header=zlib.h run`.

use clayout_build::{Error, Probe};

fn main() -> Result<(), Error> {
    let mut build = cc::Build::new();
    let mut probe = Probe::new("probe");
    for call in std::env::args().skip(1) {
        let (method, argument) = call.split_once('=').unwrap_or((&call, ""));
        match method {
            "build.flag" => _ = build.flag(argument),
            "build.file" => _ = build.file(argument),
            "build.cpp" => _ = build.cpp(true),
            "from_build" => probe = Probe::from_build(argument, &build),
            "new" => probe = Probe::new(argument),
            "header" => _ = probe.header(argument),
            "include" => _ = probe.include(argument),
            "flag" => _ = probe.flag(argument),
            "cpp" => _ = probe.cpp(argument == "true"),
            "as_default" => _ = probe.as_default(),
            "trust_compiler" => _ = probe.trust_compiler(),
            "define" => match argument.split_once('=') {
                Some((name, value)) => _ = probe.define(name, value),
                None => _ = probe.define(argument, None),
            },
            "run" => probe.run(),
            "try_run" => probe.try_run()?,
            _ => panic!("no such call: {call}"),
        }
    }
    Ok(())
}
