/* One spinning drive as a FUSE file: slowdisk MOUNT BACKING BYTES_PER_S SEEK_S
 * One head serves one request at a time. A request that does not follow on from the last one costs a
 * seek. Reads go first, but after two of them a waiting write has its turn, as under mq-deadline.
 * It prints a line once it is mounted. It takes no time until it reads an 's', and after an 'f'. */
#define _GNU_SOURCE
#define FUSE_USE_VERSION 34
#include <fcntl.h>
#include <fuse_lowlevel.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct request { fuse_req_t reply; off_t at; size_t size; struct request *next; } request;

enum { READS, WRITES, DISK_INODE = 2, NEAR_BYTES = 256 << 10 };
static request *queue[2];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t arrived = PTHREAD_COND_INITIALIZER;
static int backing;
static double bandwidth, seek;
static atomic_int slow;

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec + t.tv_nsec / 1e9;
}

static int follows(const request *r, off_t head) { return r->at >= head && r->at - head <= NEAR_BYTES; }

/* The one that follows on from the head, or else the oldest. */
static request *take(request **list, off_t head) {
  request **link = list;
  while (*link && !follows(*link, head)) link = &(*link)->next;
  if (!*link) link = list;
  request *taken = *link;
  *link = taken->next;
  return taken;
}

static void *serve(void *unused) {
  static char buffer[4 << 20];
  off_t head = 0;
  int reads_in_a_row = 0;
  double free_at = 0;
  for (;;) {
    pthread_mutex_lock(&lock);
    while (!queue[READS] && !queue[WRITES]) {
      pthread_cond_wait(&arrived, &lock);
      free_at = now();
    }
    int kind = queue[READS] && (!queue[WRITES] || reads_in_a_row < 2) ? READS : WRITES;
    reads_in_a_row = kind == READS ? reads_in_a_row + 1 : 0;
    request *r = take(&queue[kind], head);
    pthread_mutex_unlock(&lock);

    free_at = slow ? free_at + (follows(r, head) ? 0 : seek) + r->size / bandwidth : now();
    head = r->at + r->size;
    if (kind == READS && pread(backing, buffer, r->size, r->at) < 0) abort();
    struct timespec until = {(time_t)free_at, (long)((free_at - (time_t)free_at) * 1e9)};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
    kind == READS ? fuse_reply_buf(r->reply, buffer, r->size) : fuse_reply_write(r->reply, r->size);
    free(r);
  }
  return unused;
}

static void *obey(void *unused) {
  for (int order; (order = getchar()) != EOF;) slow = order == 's';
  return unused;
}

static void enqueue(int kind, fuse_req_t reply, off_t at, size_t size) {
  request *r = malloc(sizeof *r);
  *r = (request){reply, at, size, NULL};
  pthread_mutex_lock(&lock);
  request **link = &queue[kind];
  while (*link) link = &(*link)->next;
  *link = r;
  pthread_cond_signal(&arrived);
  pthread_mutex_unlock(&lock);
}

static struct stat attributes(fuse_ino_t inode) {
  struct stat s;
  fstat(backing, &s);
  s.st_ino = inode;
  s.st_mode = inode == DISK_INODE ? S_IFREG | 0600 : S_IFDIR | 0700;
  return s;
}

static void on_init(void *unused, struct fuse_conn_info *connection) {
  connection->max_background = connection->congestion_threshold = 4096;
}

static void on_lookup(fuse_req_t reply, fuse_ino_t parent, const char *name) {
  struct fuse_entry_param entry = {.ino = DISK_INODE, .attr = attributes(DISK_INODE), .attr_timeout = 1e6};
  fuse_reply_entry(reply, &entry);
}

static void on_getattr(fuse_req_t reply, fuse_ino_t inode, struct fuse_file_info *file) {
  struct stat s = attributes(inode);
  fuse_reply_attr(reply, &s, 1e6);
}

static void on_open(fuse_req_t reply, fuse_ino_t inode, struct fuse_file_info *file) {
  file->direct_io = 1;
  fuse_reply_open(reply, file);
}

static void on_read(fuse_req_t reply, fuse_ino_t inode, size_t size, off_t at, struct fuse_file_info *file) {
  enqueue(READS, reply, at, size);
}

static void on_write(fuse_req_t reply, fuse_ino_t inode, const char *data, size_t size, off_t at,
                     struct fuse_file_info *file) {
  if (pwrite(backing, data, size, at) < 0) abort();
  enqueue(WRITES, reply, at, size);
}

int main(int count, char **arguments) {
  if (count != 5) return fputs("usage: slowdisk MOUNT BACKING BYTES_PER_S SEEK_S\n", stderr), 2;
  backing = open(arguments[2], O_RDWR);
  bandwidth = atof(arguments[3]);
  seek = atof(arguments[4]);
  struct fuse_lowlevel_ops operations = {.init = on_init, .lookup = on_lookup, .getattr = on_getattr,
                                         .open = on_open, .read = on_read, .write = on_write};
  struct fuse_args options = FUSE_ARGS_INIT(1, arguments);
  struct fuse_session *session = fuse_session_new(&options, &operations, sizeof operations, NULL);
  if (backing < 0 || !session || fuse_session_mount(session, arguments[1])) return 1;
  /* The last process to leave a mount namespace unmounts its file systems. If that were this one, it
   * would wait for ever for its own answers, so it leaves before anything is mounted on the drive. */
  if (unshare(CLONE_NEWNS)) return perror("unshare"), 1;
  pthread_t head, orders;
  pthread_create(&head, NULL, serve, NULL);
  pthread_create(&orders, NULL, obey, NULL);
  puts("mounted");
  fflush(stdout);
  return fuse_session_loop(session);
}
