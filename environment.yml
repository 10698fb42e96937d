# What the arena needs to build and run, for conda, mamba or micromamba. scripts/setup reads it where apt cannot be used.
name: arena
channels:
  - conda-forge
dependencies:
  - gxx >=12
  - cmake >=3.25
  - ninja
  - perl >=5.36
  - cli11
  - eigen
  - fmt
  - libarchive
  - libboost-devel >=1.81
  - libseccomp
  - libsodium
  - libvterm
  - ncurses
  - tomlplusplus
  - zlib
  - zstd
