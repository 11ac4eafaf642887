/** Lets the page draw and take input between the steps of a long job. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
