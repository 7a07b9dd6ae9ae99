package regionsim.oracle;

import java.util.List;

/**
 * Rowkeys as users write them. {@code user} is one of a population, {@code id} is new with each
 * request, {@code item} and {@code site} have few values, and BUCKET and DATE suit the run's
 * length.
 */
final class UsualRowkeys {
  static final List<String> OF_THINGS =
      List.of(
          "{user}",
          "user{user|pad(8)}",
          "{user|md5|take(4)}_{user}",
          "{user|md5|take(4)}_{user|pad(8)}",
          "{user|md5}",
          "{user|md5|take(3)}",
          "{user|murmur3|abs|mod(5000)|md5}",
          "{user|pad(8)|reverse}",
          "{user|reverse}",
          "{user|mod(16)|pad(2)}_{user}",
          "{user|mod(1000)|pad(3)}",
          "{user|bytes(8)}",
          "{rest|salt(8)}{user|bytes(8)|flip}",
          "user{user|bytes(8)|reverse|fnv|abs}",
          "{user|hashcode|mask(0x7fffffff)|mod(16)|pad(2)}_{user}",
          "{user|md5raw|take(2)}{user}",
          "{site}_{user|pad(8)}",
          "{({site}{user})|md5|take(4)}_{site}_{user}",
          "{user|pad(8)}_{item|pad(4)}",
          "{user|crc16|mod(8)}:{user}:{item}");

  static final List<String> OF_EVENTS =
      List.of(
          "{id}",
          "{id|md5|take(4)}_{id}",
          "{id|md5}",
          "{id|reverse}",
          "{random(4)}_{id}",
          "{user|pad(8)}_{id}",
          "{user|md5|take(4)}_{user|pad(8)}_{id}",
          "{rest|salt(12)}{site}\\x00{id}");

  static final List<String> OF_TIME =
      List.of(
          "{user|pad(8)}_{time}",
          "{user|md5|take(4)}{user|pad(8)}{time|invert|bytes(8)}",
          "{user|reverse}_{time|date(yyyyMMddHHmmss, +08:00)}",
          "{time}_{user}",
          "{time}_{random(1000)}",
          "{random(4)}_{time}_{user}",
          "{rest|salt(8)}{time|bytes(8)}{user|bytes(4)}",
          "{user|pad(8)}_{time|div(BUCKET)}",
          "{time|floor(BUCKET)}_{user}",
          "{time|div(BUCKET)|mod(4)}_{user}_{time}",
          "{time|div(BUCKET)|md5|take(4)}_{user}",
          "{({site}{time|div(BUCKET)})|md5|take(2)}_{site}_{time}_{user}",
          "{time|date(DATE)}_{user|pad(8)}",
          "{site}_{user}_{time|date(DATE)}",
          "{({item|bytes(3)}{user|bytes(4)})|salt(8)}{item|bytes(3)}"
              + "{time|floor(BUCKET)|div(1000)|bytes(4)}{user|bytes(4)}");

  static final List<String> HASHING_A_RANGE =
      List.of(
          "{rest|take(8)|murmur3|abs|mod(16)|pad(2)}{user|pad(8)}{item|pad(4)}",
          "{rest|take(8)|md5|take(4)}{user|pad(8)}{time}",
          "{rest|take(6)|salt(8)}{user|pad(8)}",
          "{rest|take(32)|murmur3|bytes(4)}{user|md5}{id}");

  private UsualRowkeys() {}

  /** Another template that gives the same bytes, for all values or for some. */
  static String respelt(String rowkey) {
    return rowkey
        .replace("{user|md5|take(4)}", "{user|md5raw|take(2)|hex}")
        .replace("{user|pad(8)}", "0{user|pad(7)}")
        .replace("{user|bytes(8)}", "\\x00\\x00\\x00\\x00{user|bytes(4)}")
        .replace("{user}", "{user|pad(3)}");
  }
}
