// Stands in for Gatsby's browser API in component tests. The static query answers with the real content.
import { shellView } from '../../src/content/views/shell';
import { content } from './content';

const shell = shellView(content);

export const graphql = () => '';
export const useStaticQuery = () => ({ shell });
export const withPrefix = (path) => path;
export const navigate = jest.fn();

export const Link = ({ to, children, ...props }) => (
  <a href={to} {...props}>
    {children}
  </a>
);
