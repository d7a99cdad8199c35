import { addStyles } from '../../core/styles.ts';
import styles from '../../styles/picking.css?inline';

addStyles(styles);
