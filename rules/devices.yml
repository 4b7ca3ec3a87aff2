# The device catalogue. Spaces, hyphens and letter case do not matter: "RTX 3080 Ti" also finds rtx3080ti.
#
#   models    marketing names; "Name | other spelling | ..."
#   names     the family's own names, which stand for any of its models
#   needs     words of which the report must hold one, for names that also mean something else
#
# A model is also found without its series word ("7900 XTX", "4090"), where `series` lists that word. A model
# of such a series that is not listed is still found, with its vendor but no family.
version: 1
series: {RTX: nvidia, GTX: nvidia, GeForce: nvidia, Quadro: nvidia, Tesla: nvidia, RX: amd, Radeon: amd, Arc: intel,
  UHD: intel, Adreno: qualcomm, Mali: arm}
families:
  - {vendor: nvidia, family: Kepler, architecture: sm_37, models: [K80, K40]}
  - {vendor: nvidia, family: Maxwell, architecture: sm_52, models: [GTX 950, GTX 960, GTX 970, GTX 980, GTX 980 Ti, Tesla M40, Tesla M60]}
  - {vendor: nvidia, family: Pascal, architecture: sm_60, models: [P100]}
  - vendor: nvidia
    family: Pascal
    architecture: sm_61
    models: [P40, Tesla P4, GTX 1050, GTX 1050 Ti, GTX 1060, GTX 1070, GTX 1070 Ti, GTX 1080, GTX 1080 Ti, Titan X, Titan Xp]
  - {vendor: nvidia, family: Volta, architecture: sm_72, models: [Jetson Xavier NX | Xavier NX, Jetson AGX Xavier | AGX Xavier]}
  - {vendor: nvidia, family: Volta, architecture: sm_70, names: [Volta, sm_70], models: [V100 | V100S, Titan V, Quadro GV100 | GV100]}
  - vendor: nvidia
    family: Turing
    architecture: sm_75
    names: [sm_75]
    models: [T4, GTX 1650, GTX 1650 Ti, GTX 1660, GTX 1660 Ti, GTX 1660 Super, RTX 2060, RTX 2060 Super, RTX 2070,
      RTX 2070 Super, RTX 2080, RTX 2080 Super, RTX 2080 Ti, Titan RTX, Quadro RTX 4000, Quadro RTX 5000,
      Quadro RTX 6000, Quadro RTX 8000]
  - {vendor: nvidia, family: Ampere, architecture: sm_80, names: [Ampere, sm_80], models: [A100, A800, A30]}
  - vendor: nvidia
    family: Ampere
    architecture: sm_86
    names: [sm_86]
    models: [A10, A10G, A16, A40, RTX A2000, RTX A4000, RTX A4500, RTX A5000, RTX A6000, RTX 3050, RTX 3050 Ti, RTX 3060,
      RTX 3060 Ti, RTX 3070, RTX 3070 Ti, RTX 3080, RTX 3080 Ti, RTX 3090, RTX 3090 Ti]
  - {vendor: nvidia, family: Ampere, architecture: sm_87, models: [Jetson Orin | Orin]}
  - vendor: nvidia
    family: Ada
    architecture: sm_89
    names: [Ada Lovelace, sm_89]
    models: [L4, L20, L40, L40S, RTX 2000 Ada, RTX 4000 Ada, RTX 5000 Ada, RTX 6000 Ada, RTX 4050, RTX 4060, RTX 4060 Ti,
      RTX 4070, RTX 4070 Super, RTX 4070 Ti, RTX 4070 Ti Super, RTX 4080, RTX 4080 Super, RTX 4090 | RTX 4090D]
  - {vendor: nvidia, family: Hopper, architecture: sm_90, names: [Hopper, sm_90], models: [H100, H200, H800, L20Y, H20, GH200]}
  - {vendor: nvidia, family: Blackwell, architecture: sm_100, names: [Blackwell, sm_100], models: [B100, B200, GB200]}
  - {vendor: nvidia, family: Blackwell, architecture: sm_103, names: [sm_103], models: [B300, GB300]}
  - vendor: nvidia
    family: Blackwell
    architecture: sm_120
    names: [sm_120]
    models: [RTX 5050, RTX 5060, RTX 5060 Ti, RTX 5070, RTX 5070 Ti, RTX 5080, RTX 5090 | RTX 5090D, RTX PRO 6000 | RTX 6000 Pro,
      RTX PRO 5000, RTX PRO 4000]
  - {vendor: nvidia, family: Blackwell, architecture: sm_121, names: [sm_121], models: [GB10 | DGX Spark]}

  - {vendor: amd, family: Fiji, architecture: gfx803, models: [R9 Fury | Radeon R9 Fury, R9 Fury X | Radeon R9 Fury X | Fury X,
      R9 Nano | Radeon R9 Nano]}
  - {vendor: amd, family: Polaris, architecture: gfx803, names: [gfx803], models: [RX 470, RX 480, RX 570, RX 580, RX 590]}
  - {vendor: amd, family: Vega, architecture: gfx900, names: [gfx900, Vega 10, RX Vega | AMD Vega], models: [Vega 56 | RX Vega 56, Vega 64 | RX Vega 64,
      Vega FE | Vega Frontier, MI25]}
  - {vendor: amd, family: Vega, architecture: gfx902, names: [gfx902]}
  - {vendor: amd, family: Vega, architecture: gfx90c, names: [gfx90c]}
  - {vendor: amd, family: Vega, architecture: gfx906, names: [gfx906, Vega 20], models: [MI50, MI60, Radeon VII | Radeon 7, Radeon Pro VII]}
  - {vendor: amd, family: CDNA, architecture: gfx908, names: [gfx908, Arcturus], models: [MI100]}
  - {vendor: amd, family: CDNA2, architecture: gfx90a, names: [gfx90a, CDNA2, Aldebaran, MI200], models: [MI210, MI250, MI250X]}
  - {vendor: amd, family: CDNA3, architecture: gfx942, names: [gfx942, CDNA3, MI300], models: [MI300A, MI300X, MI308X | MI308, MI325X | MI325]}
  - {vendor: amd, family: CDNA4, architecture: gfx950, names: [gfx950, CDNA4], models: [MI350X | MI350, MI355X | MI355]}
  - {vendor: amd, family: RDNA, architecture: gfx1010, names: [gfx1010, Navi 10], models: [RX 5600 XT, RX 5700, RX 5700 XT]}
  - vendor: amd
    family: RDNA2
    architecture: gfx1030
    names: [gfx1030, RDNA2, Navi 21]
    models: [RX 6800, RX 6800 XT, RX 6900 XT, RX 6950 XT, Radeon Pro W6800 | W6800, Radeon Pro V620 | V620]
  - {vendor: amd, family: RDNA2, architecture: gfx1031, names: [gfx1031, Navi 22], models: [RX 6700, RX 6700 XT, RX 6750 XT, RX 6700M, RX 6800M]}
  - {vendor: amd, family: RDNA2, architecture: gfx1032, names: [gfx1032, Navi 23], models: [RX 6600, RX 6600 XT, RX 6650 XT, RX 6600M, RX 6700S, RX 6800S]}
  - {vendor: amd, family: RDNA2, architecture: gfx1034, names: [gfx1034, Navi 24], models: [RX 6400, RX 6500 XT]}
  - vendor: amd
    family: RDNA3
    architecture: gfx1100
    names: [gfx1100, RDNA3, Navi 31]
    models: [RX 7900 GRE, RX 7900 XT, RX 7900 XTX, Radeon Pro W7800 | W7800, Radeon Pro W7900 | W7900]
  - vendor: amd
    family: RDNA3
    architecture: gfx1101
    names: [gfx1101, Navi 32]
    models: [RX 7700 XT, RX 7800 XT, Radeon Pro W7700 | W7700, Radeon Pro V710 | V710]
  - {vendor: amd, family: RDNA3, architecture: gfx1102, names: [gfx1102, Navi 33], models: [RX 7600, RX 7600 XT, RX 7700S]}
  - {vendor: amd, family: RDNA3, architecture: gfx1103, names: [gfx1103], models: [Radeon 760M, Radeon 780M]}
  - {vendor: amd, family: RDNA3.5, architecture: gfx1150, names: [gfx1150, Strix Point], models: [Radeon 880M, Radeon 890M]}
  - {vendor: amd, family: RDNA3.5, names: [RDNA3.5]}
  - {vendor: amd, family: RDNA3.5, architecture: gfx1151, names: [gfx1151, Strix Halo], models: [Radeon 8050S, Radeon 8060S]}
  - {vendor: amd, family: RDNA4, architecture: gfx1200, names: [gfx1200, Navi 44], models: [RX 9060, RX 9060 XT]}
  - vendor: amd
    family: RDNA4
    architecture: gfx1201
    names: [gfx1201, RDNA4, Navi 48]
    models: [RX 9070, RX 9070 GRE, RX 9070 XT, Radeon AI PRO R9700 | R9700]

  - vendor: intel
    family: PVC
    architecture: Xe-HPC
    names: [PVC, Ponte Vecchio, Xe-HPC, Data Center GPU Max]
    models: [Max 1100 | Data Center GPU Max 1100, Max 1550 | Data Center GPU Max 1550]
  - vendor: intel
    family: BMG
    architecture: Xe2-HPG
    names: [BMG, Battlemage, Xe2-HPG]
    models: [Arc B570, Arc B580, Arc Pro B50 | B50, Arc Pro B60 | B60, Arc Pro B70 | B70]
  - vendor: intel
    family: ARC
    architecture: Xe-HPG
    names: [DG2, Alchemist, Xe-HPG, Arc A-series]
    models: [Arc A310, Arc A380, Arc A580, Arc A750, Arc A770, Flex 140, Flex 170]
  - {vendor: intel, family: MTL, architecture: Xe-LPG, names: [Meteor Lake]}
  - {vendor: intel, family: ARL, architecture: Xe-LPG+, names: [Arrow Lake], models: [Arc 130T, Arc 140T]}
  - {vendor: intel, family: LNL, architecture: Xe2-LPG, names: [LNL, Lunar Lake], models: [Arc 130V, Arc 140V]}
  - {vendor: intel, family: PTL, architecture: Xe3-LPG, names: [Panther Lake], models: [Arc B390]}
  - {vendor: intel, family: CRI, architecture: Xe3P, names: [Crescent Island]}
  - {vendor: intel, family: MTL, architecture: Xe-LPG, names: [MTL], needs: &intel [xpu, intel, sycl, onednn, igpu, igpus, ipex]}
  - {vendor: intel, family: ARL, architecture: Xe-LPG+, names: [ARL], needs: *intel}
  - {vendor: intel, family: PTL, architecture: Xe3-LPG, names: [PTL], needs: *intel}
  - {vendor: intel, family: CRI, architecture: Xe3P, names: [CRI], needs: *intel}
  - {vendor: intel, family: TGL, architecture: Xe-LP, models: [Iris Xe]}
  - {vendor: intel, family: UHD, models: [UHD 620 | UHD Graphics 620, UHD 630 | UHD Graphics 630, UHD 730 | UHD Graphics 730,
      UHD 770 | UHD Graphics 770]}
  - {vendor: intel, family: Gaudi, models: [Gaudi 2, Gaudi 3]}

  - {vendor: apple, family: M1, architecture: Apple7, models: [M1 Pro, M1 Max, M1 Ultra]}
  - {vendor: apple, family: M1, architecture: Apple7, models: [M1], needs: &apple [apple, mac, macos, macbook, imac, air,
      mps, metal, mlx, ventura, sonoma, sequoia]}
  - {vendor: apple, family: M2, architecture: Apple8, models: [M2 Pro, M2 Max, M2 Ultra]}
  - {vendor: apple, family: M2, architecture: Apple8, models: [M2], needs: *apple}
  - {vendor: apple, family: M3, architecture: Apple9, models: [M3 Pro, M3 Max, M3 Ultra]}
  - {vendor: apple, family: M3, architecture: Apple9, models: [M3], needs: *apple}
  - {vendor: apple, family: M4, architecture: Apple9, models: [M4 Pro, M4 Max]}
  - {vendor: apple, family: M4, architecture: Apple9, models: [M4], needs: *apple}
  - {vendor: apple, family: M5, architecture: Apple10, models: [M5 Pro, M5 Max]}
  - {vendor: apple, family: M5, architecture: Apple10, models: [M5], needs: *apple}

  - {vendor: google, family: TPU, names: [TPU], models: [TPU v2, TPU v3, TPU v4, TPU v5e | v5e, TPU v5p | v5p, TPU v6e | v6e]}
  - {vendor: huawei, family: Ascend, models: [Ascend 910, Ascend 910B | 910B, Ascend 910B1 | 910B1, Ascend 910B2 | 910B2,
      Ascend 910B3 | 910B3, Ascend 910B4 | 910B4, Atlas 800I A2, Atlas 800T A2, Atlas 800I A3,
      Ascend 910C | 910C, Ascend 310P | Ascend 310P3]}
  - {vendor: tenstorrent, family: Wormhole, names: [Wormhole], models: [N150, N300], needs: &tenstorrent [tenstorrent, ttnn, tt]}
  - {vendor: tenstorrent, family: Blackhole, names: [Blackhole], models: [P150, P300], needs: *tenstorrent}

# Families and architectures that are part of a processor. Beside a card, they are seldom what does the work.
integrated: [UHD, TGL, gfx902, gfx90c, gfx1103, gfx1150]

# Words that point to a vendor when no model is named.
vendors:
  nvidia: [nvidia, cuda, cudnn, cublas, geforce, tensorrt, cudagraph, cudagraphs]
  amd: [rocm, hip, miopen, hipblaslt, rocblas, rccl, radeon, amd gpu, amd gpus, amdgpu, aiter, aotriton, rocprof,
    rocprofv3, therock, hcc]
  intel: [xpu, level zero, sycl, intel gpu, intel gpus, intel arc, intelgpu, xccl]
  apple: [mps, mpsgraph, apple silicon, metal, macbook, mlx]
  huawei: [ascend, cann, torch npu]
  cpu: [cpu, cpus, aarch64, graviton, graviton2, graviton3, graviton4, neoverse, mkldnn, avx2, avx512, amx, xeon, epyc,
    threadripper, raspberry pi, openmp]
