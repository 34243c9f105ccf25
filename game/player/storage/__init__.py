"""What is stored, and how two copies become one."""
