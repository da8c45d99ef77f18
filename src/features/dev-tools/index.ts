// Only a local build imports this folder. Its labels are for developers, so they are not in content/.
export { DevTools as Tools } from './DevTools';
export { override } from './override';
