/* Decides what the page cache keeps of HDFS's blocks under a folder: pagecache hold|drop FOLDER
 * It prints a line once that is so, and keeps it so until it is killed. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

/* Linux writes a dirty page within 35 s. To drop a younger block would hasten its writing. */
enum { WRITTEN_AFTER_S = 35, OPEN_FOLDERS = 16, PAUSE_US = 500000 };
static time_t started;

static int open_block(const char *path, const struct stat *file) {
  return strstr(path, "/finalized/") && S_ISREG(file->st_mode) && file->st_size ? open(path, O_RDONLY) : -1;
}

/* The pages are locked, since a virtual machine may drop idle ones. */
static int hold(const char *path, const struct stat *file, int type) {
  int block = open_block(path, file);
  if (block < 0) return 0;
  void *pages = mmap(NULL, file->st_size, PROT_READ, MAP_SHARED, block, 0);
  if (pages == MAP_FAILED || mlock(pages, file->st_size)) perror(path), exit(1);
  return close(block);
}

static int drop(const char *path, const struct stat *file, int type) {
  int young = file->st_mtime > started && time(NULL) - file->st_mtime <= WRITTEN_AFTER_S;
  int block = young ? -1 : open_block(path, file);
  if (block < 0) return 0;
  posix_fadvise(block, 0, 0, POSIX_FADV_DONTNEED);
  return close(block);
}

int main(int count, char **arguments) {
  if (count != 3) return fputs("usage: pagecache hold|drop FOLDER\n", stderr), 2;
  int holding = !strcmp(arguments[1], "hold");
  started = time(NULL);
  if (ftw(arguments[2], holding ? hold : drop, OPEN_FOLDERS)) return perror(arguments[2]), 1;
  puts("done");
  fflush(stdout);
  for (;;) {
    usleep(PAUSE_US);
    if (!holding) ftw(arguments[2], drop, OPEN_FOLDERS);
  }
}
