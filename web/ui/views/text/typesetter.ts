// KaTeX with its styles, which fetch each font when it is first used.
import 'katex/dist/katex.css';

export { setTex } from '../../../lessons/tex';
