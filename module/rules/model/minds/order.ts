/** `any` is an order given only in words, which the table plays out. */
export const COURSES = ["any", "attack", "spare", "defend", "approach", "flee", "halt"] as const;
export type Course = (typeof COURSES)[number];

/** The courses that are about someone. */
export const AIMED_COURSES: readonly Course[] = ["attack", "spare", "approach", "flee"];

/** A course that a character is held to. No field is optional, since a stored order is updated by merging. */
export interface Order {
  readonly course: Course;
  /** Whom it is about. An attack that names nobody waits for the controller to name anyone, even an ally. */
  readonly subject: string;
  readonly text: string;
  /** The tier of Influence below which it no longer binds. */
  readonly least: number;
}

export const orderFor = (course: Course, subject = ""): Order => ({
  course,
  subject: AIMED_COURSES.includes(course) ? subject : "",
  text: "",
  least: 0,
});
