// How wide a drawing's text is.

const DIGIT_EMS = 0.6;

function emsOf(letter: string): number {
  if (/[ .,:;'′|()[\]iljtfrI₀-₉⁰-⁹¹²³]/.test(letter)) return 0.36;
  return /[mwMW←→⊕]/.test(letter) ? 0.88 : /[A-Z#]/.test(letter) ? 0.68 : 0.59;
}

/** Estimates, as multiples of the size: a drawing is laid out without a browser. */
export const wordsEms = (text: string): number => [...text].reduce((ems, letter) => ems + emsOf(letter), 0);
export const digitsEms = (text: string): number => text.length * DIGIT_EMS;
