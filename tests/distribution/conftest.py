from distribution.machines import clone, wheel

__all__ = ["clone", "wheel"]
