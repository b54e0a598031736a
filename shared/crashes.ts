/** Gives a function that notes a crash, and tells how many there have been in the last minute. */
export function countCrashes(): () => number {
  let times: number[] = [];
  return () => {
    times = [...times.filter((time) => Date.now() - time < 60_000), Date.now()];
    return times.length;
  };
}
