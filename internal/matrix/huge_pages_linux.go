package matrix

import "syscall"

// adviseHugePages requests transparent huge pages for memory. If the kernel refuses, memory keeps its ordinary pages.
func adviseHugePages(memory []byte) { _ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
