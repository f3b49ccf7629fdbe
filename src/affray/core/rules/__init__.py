"""The part of the core that rules call, and so the part that is compiled with them."""
