"""This package defines what is stored, and how two copies of it become one."""
