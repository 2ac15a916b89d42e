# In this folder: conda env create -f environment.yml, then conda activate wordlab, then wordlab
name: wordlab
channels: [conda-forge, nodefaults]
dependencies:
  - python>=3.11,<3.14
  - pip
  - pip:
      - .
