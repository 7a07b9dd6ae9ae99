package regionsim.ipc;

/**
 * How fast blocking callers go, by source.
 *
 * @param rates requests a second to all servers; 0 for independent requests
 * @param unexplained what Little's law says that a call takes beyond the waits that are known
 */
@SuppressWarnings("ArrayRecordComponent") // None is compared.
public record CallerPace(double[] rates, double[] unexplained) {}
