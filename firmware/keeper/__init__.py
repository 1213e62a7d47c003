"""The device: flow, storage, render and hardware, driven by `keeper.app`."""

VERSION = "1.0.0"
