// Stands in for Gatsby's browser API in component tests. The static query answers with the real content.
import { content } from './content';
import { websiteOf } from './nodes';

const website = websiteOf(content);

export const graphql = () => '';
export const useStaticQuery = () => ({ website });
export const withPrefix = (path) => path;
export const navigate = jest.fn();
