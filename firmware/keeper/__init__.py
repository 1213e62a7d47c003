"""The device: flow, storage, render and hardware, driven by `keeper.app`."""

VERSION = "2.0.0"

if __file__.endswith(".mpy"):  # A build packs the modules in one file, which the loader reads.
    from keeper import loader

    loader.mount()
