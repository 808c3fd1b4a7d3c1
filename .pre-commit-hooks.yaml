# pre-commit has no file type for OpenCL C, so the hooks go by name. A header is checked through the kernels that include
# it, and a host's header is left alone. cllint shares work between files and uses every core, so it runs once.
- id: cllint
  name: cllint
  description: Find the faults in OpenCL C kernels that break on other vendors' devices.
  language: golang
  entry: cllint
  files: (?i)\.(cl|clh|ocl|opencl|h|hh|hpp|hxx|inc|inl)$
  require_serial: true
- id: cllint-fix
  name: cllint --fix
  description: Apply the fixes that keep a kernel's meaning, and report what is left.
  language: golang
  entry: cllint --fix
  files: (?i)\.(cl|clh|ocl|opencl|h|hh|hpp|hxx|inc|inl)$
  require_serial: true
