/** Rejects with `reason` if the work takes longer than `ms`. */
export function within<Result>(ms: number, reason: string, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(reason)), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
