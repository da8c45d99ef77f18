import './fonts.css';
import './tokens.css';
import './base.css';
import './utilities.css';
import './languages.css';
import './code.css';
import './prose.css';
import './video.css';
